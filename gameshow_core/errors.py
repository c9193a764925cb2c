"""What can be wrong with a viewer's input. Every message is one line that names the cause."""

import reprlib


class BadInput(ValueError):
    """Input that the viewer can mend."""


class BadParameter(BadInput):
    """A rule or setting that cannot be used; `name` is its link parameter."""

    def __init__(self, name: str, message: str, mended: str | None = None) -> None:
        super().__init__(message)
        self.name = name
        self.mended = mended  # a value that keeps the usable part, where there is one


class MalformedEvent(BadInput):
    """Text that is no event of this show."""


class IllegalEvent(BadInput):
    """An event that the rules exclude at this point of the game."""


class BadLog(BadInput):
    """The first event of a log that cannot be played; `position` counts from 1.

    `str` quotes the link. `words` is for someone who only tapped keys.
    """

    def __init__(self, position: int, event: str, cause: BadInput, described: str = "") -> None:
        super().__init__(f"Event {position}, {quoted(event)}: {cause}")
        self.position, self.event, self.cause = position, event, cause
        self.described = described or quoted(event)  # text that is no event has no other name
        self.words = f"Event {position}, {self.described}: {cause}"


def quoted(text: object) -> str:
    """A viewer's text, short and on one line, fit to stand in a message."""
    return reprlib.repr(text)
