from typing import NamedTuple


class Topic(NamedTuple):
    """One step, puzzle or game, however it was reached."""

    kind: str
    subject: str

    def __str__(self) -> str:
        return f"{self.kind}:{self.subject}"


class ActivityKey(NamedTuple):
    """Names an activity for good. Only the app that owns the kind reads the other two."""

    kind: str
    subject: str
    source: str = ""
    """Where the subject was offered, if that changes the words around it."""

    @property
    def topic(self) -> Topic:
        return Topic(self.kind, self.subject)
