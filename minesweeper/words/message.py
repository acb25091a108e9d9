"""Things to say, in two languages, with the cells that they mention kept as data.

A Message stays a template and its values until it is shown. Only then is a language chosen. A cell
that is a Mention reads (3,5), or 35 where the message wants it as typed. The display may then give
it a letter and a colour.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from enum import Enum, auto
from typing import Literal, NamedTuple

from minesweeper.board import Cell

Language = Literal["en", "zh"]
# What the wording can depend on, besides the language. See `when`.
Circumstance = Literal["window", "narrow", "keyboard", "cursor"]


class Role(Enum):
    """Why a cell stands out. Only display/palette.py knows what that looks like."""

    LAST_MOVE = auto()
    EXPLODED = auto()
    # The parts of an answer.
    SAFE = auto()
    ALSO_SAFE = auto()  # besides the one that is explained
    GUESS = auto()
    MINE = auto()
    KNOWN_MINE = auto()  # one that the argument leans on
    SUPPOSED_MINE = auto()  # one that would follow, if the claim were false
    REASON = auto()


class Mention(NamedTuple):
    """A cell inside a message."""

    cell: Cell
    role: Role = Role.REASON  # unless the board marks it in some other role
    written: str = ""  # such as 35, where it must be as a player types it
    is_argued: bool = False  # if so, and if it is hidden, a terminal gives it a letter

    def __str__(self) -> str:
        return self.written or f"({self.cell[0]},{self.cell[1]})"  # 35 could be a quantity


class Symbol(NamedTuple):
    """A symbol of a view, inside a message. The display writes it as it draws it on the board."""

    in_view: str


class Message(NamedTuple):
    en: str
    zh: str
    values: Mapping[str, object] = {}

    def __call__(self, **values: object) -> "Message":
        """Fill in the {fields}. A value may be a Mention, another Message, or anything else."""
        return Message(self.en, self.zh, values)

    def join(self, parts: Iterable[object]) -> "Message":
        values = {str(number): part for number, part in enumerate(parts)}
        fields = ["{" + name + "}" for name in values]
        return Message(self.en.join(fields), self.zh.join(fields), values)

    def pieces(self, language: Language, now: Collection[Circumstance] = ()) -> Iterator[object]:
        """The plain text and the values, in reading order."""
        template = self.zh if language == "zh" else self.en
        # Splitting on the fields gives text, a field's name, text, and so on by turns.
        for number, part in enumerate(re.split(r"\{(\w+)\}", template)):
            piece = self.values[part] if number % 2 else part
            if isinstance(piece, _Choice):
                piece = piece.then if piece.circumstance in now else piece.otherwise
            yield from piece.pieces(language, now) if isinstance(piece, Message) else [piece]

    def capitalised(self) -> "Message":
        """To start a sentence with."""
        field = re.match(r"\{(\w+)\}", self.en)
        if not field:
            return self._replace(en=self.en[:1].upper() + self.en[1:])
        first = self.values[field[1]]
        if not isinstance(first, Message):  # such as a figure, or a cell's letter
            return self
        return self._replace(values={**self.values, field[1]: first.capitalised()})

    def cells(self) -> set[Cell]:
        """Those that it mentions."""
        return {piece.cell for piece in self.pieces("en") if isinstance(piece, Mention)}

    def say(self, language: Language) -> str:
        return "".join(map(str, self.pieces(language)))


SPACE = Message(" ", "")  # between sentences
COMMA = Message(", ", "、")  # between the items of a list
LINE_BREAK = Message("\n", "\n")
NOTHING = Message("", "")


class _Choice(NamedTuple):
    circumstance: Circumstance
    then: Message
    otherwise: Message


def when(circumstance: Circumstance, then: Message, otherwise: Message = NOTHING) -> Message:
    """One message or the other, such as "press f" under --cursor and "type f34" without it."""
    return NOTHING.join([_Choice(circumstance, then, otherwise)])


class Advice(NamedTuple):
    """An answer from the coach."""

    text: Message
    marks: Mapping[Cell, Role] = {}  # the cells to highlight on the board
    cell: Cell | None = None  # the one to point at


class InputError(ValueError):
    """A line, an option or a file that is refused, with the reason to give the player."""

    def __init__(self, message: Message) -> None:
        super().__init__(message.say("en"))
        self.message = message


def plural(count: int) -> str:
    """For a message's {s}, which only its English has."""
    return "" if count == 1 else "s"
