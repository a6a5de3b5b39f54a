"""Every lesson, in order. Slugs are public addresses: never change one.

A new step goes in a new lesson: in an old one, it would take away the stars of all who finished it.
"""

from tutorial.lessons.course.aces import ACES
from tutorial.lessons.course.chains import CHAINS
from tutorial.lessons.course.check import CHECK
from tutorial.lessons.course.first_game import FIRST_GAME
from tutorial.lessons.course.first_race import FIRST_RACE
from tutorial.lessons.course.no_turns import NO_TURNS
from tutorial.lessons.course.races import BIG_RACE, FLIP_RACE, NUMBER_RACE, ROYAL_RACE
from tutorial.lessons.course.refill import REFILL
from tutorial.lessons.course.stuck import STUCK
from tutorial.lessons.course.the_cards import THE_CARDS
from tutorial.lessons.course.the_deal import THE_DEAL
from tutorial.lessons.course.try_out import TRY_OUT
from tutorial.lessons.course.up_or_down import UP_OR_DOWN
from tutorial.lessons.course.variants import VARIANTS
from tutorial.lessons.course.winning import WINNING

COURSE = (
    FIRST_RACE,
    UP_OR_DOWN,
    NUMBER_RACE,
    THE_CARDS,
    ACES,
    ROYAL_RACE,
    REFILL,
    NO_TURNS,
    STUCK,
    FLIP_RACE,
    WINNING,
    CHAINS,
    BIG_RACE,
    FIRST_GAME,
    CHECK,
    THE_DEAL,
)
VARIANT_LESSONS = tuple(variant.lesson for variant in VARIANTS.values())
LESSONS = {lesson.slug: lesson for lesson in (*COURSE, TRY_OUT, *VARIANT_LESSONS)}
