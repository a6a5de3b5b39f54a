from typing import Any, Self

import msgspec


class State(msgspec.Struct):
    """What an activity keeps beside its table and log.

    Give every field a default: a stored name that is missing or no longer known is then harmless.
    """

    @classmethod
    def load(cls, stored: dict[str, Any]) -> Self:
        return msgspec.convert(stored, cls)

    def gist(self) -> Self:
        """Without the parts whose change is no news to another device."""
        return self

    def dump(self) -> dict[str, Any]:
        stored: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self))
        return stored
