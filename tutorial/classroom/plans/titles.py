"""A link's title. The parts that the site suggested are stored apart, and read in any language."""

import re
from collections.abc import Collection
from typing import NamedTuple, Self

from django.utils.translation import gettext as _

from tutorial.classroom.plans.ready import PLANS

TITLE_LENGTH = 60


class Title(NamedTuple):
    typed: str = ""
    plan: str = ""
    """The ready plan whose title stands in place of a typed one."""
    is_follow_up: bool = False
    copy: int = 1

    @classmethod
    def read(cls, words: str) -> Self:
        """Whatever is as the site would suggest it, in this language, is taken to be that."""
        numbered = re.fullmatch(r"(.+) \(([2-9]|[1-9][0-9]{1,3})\)", words)
        stem, copy = (numbered[1], int(numbered[2])) if numbered else (words, 1)
        before, after = map(re.escape, _follow_up("\0").split("\0"))
        if followed := re.fullmatch(f"{before}(.+){after}", stem):
            stem = followed[1]
        plan = next((slug for slug, one in PLANS.items() if str(one.title) == stem), "")
        return cls("" if plan else stem, plan, bool(followed), copy)

    def __str__(self) -> str:
        """Never too long for the form, though the suggested parts differ in length by language."""
        stem = str(PLANS[self.plan].title) if self.plan else self.typed
        words = _follow_up(stem) if self.is_follow_up else stem
        number = f" ({self.copy})" if self.copy > 1 else ""
        return words[: TITLE_LENGTH - len(number)].rstrip() + number

    def unused(self, taken: Collection[str]) -> Self:
        """Itself if it is free, or else "Monday (2)", "Monday (3)" and so on."""
        title = self
        while str(title) in taken:
            title = title._replace(copy=title.copy + 1)
        return title


def _follow_up(title: str) -> str:
    # Translators: the title of a lesson link that goes back over the mistakes made in another.
    return _("Follow-up: %(title)s") % {"title": title}
