"""Each part of the package imports only the parts before it."""

import ast
from functools import cache
from pathlib import Path

import minesweeper.terminal

PACKAGE = Path(minesweeper.__file__).parent
ORDER = """board __init__ levels solver game attempt words coach terminal inputs
    records display board_files sessions pager clicks cursor launch cli __main__""".split()  # noqa: SIM905
FILES = sorted(path.relative_to(PACKAGE).as_posix() for path in PACKAGE.rglob("*.py"))


@cache
def nodes_of(file):
    return list(ast.walk(ast.parse((PACKAGE / file).read_text("utf-8"))))


def imported_by(file):
    """Each name that a file takes from the package, inside functions too, as a list of parts."""
    names = []
    for node in nodes_of(file):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0
            names += [f"{node.module}.{alias.name}" for alias in node.names]
    return [name.split(".")[1:] for name in names if name.startswith("minesweeper.")]


def test_imports_point_one_way():
    for file in FILES:
        own = file.split("/")[0].removesuffix(".py")
        allowed = ["terminal"] if own == "terminal" else ORDER[: ORDER.index(own) + 1]
        for part, *rest in imported_by(file):
            assert part in allowed or (part, own) == ("__version__", "launch"), file
            if part == "terminal" != own:
                assert rest[0] in minesweeper.terminal.__all__, file


def test_only_launch_imports_inside_a_function():
    for file in set(FILES) - {"launch.py"}:
        functions = [node for node in nodes_of(file) if isinstance(node, ast.FunctionDef)]
        inside = [node for function in functions for node in ast.walk(function)]
        assert not any(isinstance(node, ast.Import | ast.ImportFrom) for node in inside), file


def test_no_two_files_share_a_name():
    names = [Path(file).name for file in FILES if not file.endswith("__init__.py")]
    assert len(set(names)) == len(names)
