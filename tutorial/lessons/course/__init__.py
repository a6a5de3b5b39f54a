"""Every lesson, in order. Slugs are public addresses: never change one."""

from tutorial.lessons.course.aces import ACES
from tutorial.lessons.course.chains import CHAINS
from tutorial.lessons.course.check import CHECK
from tutorial.lessons.course.first_game import FIRST_GAME
from tutorial.lessons.course.house_rules import DOUBLES, DRAW_ONE, JOKERS, TIMED
from tutorial.lessons.course.layouts import BIGGER_SIDES, FOUR
from tutorial.lessons.course.no_turns import NO_TURNS
from tutorial.lessons.course.refill import REFILL
from tutorial.lessons.course.spit import SPIT_LESSON
from tutorial.lessons.course.stuck import STUCK
from tutorial.lessons.course.the_cards import THE_CARDS
from tutorial.lessons.course.the_deal import THE_DEAL
from tutorial.lessons.course.try_out import TRY_OUT
from tutorial.lessons.course.up_or_down import UP_OR_DOWN
from tutorial.lessons.course.winning import WINNING

COURSE = (
    THE_CARDS,
    THE_DEAL,
    UP_OR_DOWN,
    REFILL,
    ACES,
    NO_TURNS,
    STUCK,
    WINNING,
    CHAINS,
    FIRST_GAME,
    CHECK,
)
VARIANTS = (BIGGER_SIDES, FOUR, SPIT_LESSON, JOKERS, DRAW_ONE, TIMED, DOUBLES)
LESSONS = {lesson.slug: lesson for lesson in (*COURSE, TRY_OUT, *VARIANTS)}

VARIANT_GAMES = {
    "big-sides": {"layout": "big-sides"},
    "four-stacks": {"layout": "four-stacks"},
    "spit": {"layout": "spit"},
    "jokers": {"jokers": "on"},
    "draw-one": {"draw-one": "on"},
    "timed": {"timer": "60"},
    "doubles": {"doubles": "on"},
}
"""The practice set-up that each variant's lesson leads to."""
