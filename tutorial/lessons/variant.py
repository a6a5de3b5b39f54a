"""Another way to play: its lesson, its game and its entry on the rules page."""

from dataclasses import dataclass

from tutorial.games.setup.options import Setup
from tutorial.lessons.diagram import Diagram
from tutorial.lessons.kinds.step import Lesson, Text


@dataclass(frozen=True)
class Paragraph:
    text: Text = ""
    ruling: Text = ""
    """What this site decides where the usual rules are silent. It follows the text, marked."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Variant:
    lesson: Lesson
    setup: Setup
    rules: tuple[Paragraph, ...]
    diagram: Diagram


@dataclass(frozen=True, kw_only=True, eq=False)
class LayoutVariant(Variant):
    """It also has a row in the table that compares the layouts."""

    play_from: Text
    when_stuck: Text
    to_win: Text

    @property
    def cards_each(self) -> int:
        layout = self.setup.rules.layout
        return sum(layout.hand) + layout.draw
