"""Each part of the package imports only the parts before it."""

import ast
from pathlib import Path

import pytest

import minesweeper.terminal

PACKAGE = Path(minesweeper.__file__).parent
ORDER = """board __init__ levels solver game attempt words coach terminal inputs
    board_files records display sessions cursor launch cli __main__""".split()  # noqa: SIM905
FILES = sorted(path.relative_to(PACKAGE).as_posix() for path in PACKAGE.rglob("*.py"))


def imported_by(file):
    """Each name that a file takes from the package, inside functions too, as a list of parts."""
    names = []
    for node in ast.walk(ast.parse((PACKAGE / file).read_text("utf-8"))):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0
            names += [f"{node.module}.{alias.name}" for alias in node.names]
    return [name.split(".")[1:] for name in names if name.startswith("minesweeper.")]


@pytest.mark.parametrize("file", FILES)
def test_imports_point_one_way(file):
    own = file.split("/")[0].removesuffix(".py")
    allowed = ["terminal"] if own == "terminal" else ORDER[: ORDER.index(own) + 1]
    for part, *rest in imported_by(file):
        assert part in allowed or (part, own) == ("__version__", "launch")
        if part == "terminal" != own:
            assert rest[0] in minesweeper.terminal.__all__
