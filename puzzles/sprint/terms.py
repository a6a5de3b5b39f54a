"""Which sprint it is: as an address, and as an attempt's key."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple, Self

from django.urls import reverse
from django.utils.translation import gettext as _

from puzzles.sprint.run import MOST_PUZZLES
from speedsite.attempts.keys import ActivityKey
from speedsite.learners.codes import ALPHABET, tidy
from speedsite.web.guards.refusals import RefusedError
from speedsite.web.http.typed import cleaned

KIND = "sprint"
CODE_LENGTH = 10


class Terms(NamedTuple):
    is_timed: bool = True
    code: str = ""
    """Everyone with one code gets the same puzzles. With none, each run has new ones."""
    beat: int = 0
    """A score to chase. It changes the words, and never which attempt it is."""

    @classmethod
    def from_key(cls, key: ActivityKey) -> Self:
        form, _space, code = key.subject.partition(" ")
        return cls(form == "timed", code, int(key.source or 0))

    @property
    def key(self) -> ActivityKey:
        subject = f"{'timed' if self.is_timed else 'lives'} {self.code}".strip()
        return ActivityKey(KIND, subject, str(self.beat or ""))

    @property
    def url(self) -> str:
        query = {"lives": "" if self.is_timed else "on", "beat": self.beat}
        given = {name: value for name, value in query.items() if value}
        return reverse("sprint", args=[self.code] if self.code else [], query=given)


def code_from(rng: Random) -> str:
    return "".join(rng.choices(ALPHABET, k=CODE_LENGTH))


def read_terms(query: Mapping[str, str], code: str = "") -> Terms:
    lives, tidied = query.get("lives", "").strip().lower(), tidy(code)
    beat = cleaned(query.get("beat", "")).strip() or "0"
    if code and not (len(tidied) == CODE_LENGTH and set(tidied) <= set(ALPHABET)):
        raise RefusedError(404, _("That is not a sprint's link. Part of it may be missing."))
    if lives not in ("", "on", "off"):
        # Translators: "lives", "on" and "off" are typed in an address, so they stay in English.
        raise RefusedError(400, _("“lives” must be on or off."))
    if beat not in map(str, range(MOST_PUZZLES + 1)):
        fault = _("The score to beat must be a number up to %(most)d.")
        raise RefusedError(400, fault % {"most": MOST_PUZZLES})
    return Terms(lives != "on", tidied, int(beat))
