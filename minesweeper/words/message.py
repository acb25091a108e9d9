"""Text in two languages."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

Language = Literal["en", "zh"]


class Message(NamedTuple):
    """One thing to say, in both languages. Only the screen needs to know which is wanted."""

    en: str
    zh: str

    def __call__(self, **values: object) -> "Message":
        """Fill in the {fields}. A value that is a Message gives each language its own half."""

        def fill(language: Language) -> str:
            own = {k: v.say(language) if isinstance(v, Message) else v for k, v in values.items()}
            return self.say(language).format(**own)

        return Message(fill("en"), fill("zh"))

    def say(self, language: Language) -> str:
        return self.zh if language == "zh" else self.en

    def join(self, parts: Iterable["Message"]) -> "Message":
        parts = list(parts)
        return Message(self.en.join(p.en for p in parts), self.zh.join(p.zh for p in parts))


class InputError(ValueError):
    """A line, an option or a file that is refused, with the reason to give the player."""

    def __init__(self, message: Message) -> None:
        super().__init__(message.en)
        self.message = message


def plural(count: int) -> str:
    """For a message's {s}, which only its English has."""
    return "" if count == 1 else "s"


SPACE = Message(" ", "")  # between sentences
NOTHING = Message("", "")
