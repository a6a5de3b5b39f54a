from dataclasses import replace

from django.utils.translation import gettext_lazy as _

from tutorial.lessons.course.aces import ROUND_THE_CORNER
from tutorial.lessons.course.refill import AT_ONCE
from tutorial.lessons.course.stuck import FLIP
from tutorial.lessons.course.the_deal import LAY_OUT
from tutorial.lessons.course.up_or_down import FIND_ALL
from tutorial.lessons.course.winning import LAST_CARD
from tutorial.lessons.kinds.step import Lesson

TRY_OUT = Lesson(
    "try-out",
    _("Quick try-out"),
    _("The whole game in six steps"),
    "AS 2H",
    (
        replace(LAY_OUT, slug="deal"),
        replace(FIND_ALL, slug="fit", demo=False),
        replace(AT_ONCE, slug="refill"),
        replace(ROUND_THE_CORNER, slug="ace"),
        replace(FLIP, slug="stuck", demo=False),
        replace(LAST_CARD, slug="win"),
    ),
)
