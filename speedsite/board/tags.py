"""Template tags, built in to every template."""

from django import template
from django.utils.safestring import SafeString

from speedsite.attempts.scene import Mode, Scene, Wheel
from speedsite.attempts.stars import MOST_STARS
from speedsite.attempts.viewer import OPENER
from speedsite.attempts.zones import read_marks
from speedsite.board.nouns import card_name
from speedsite.board.signs import face, icon, keep_signs
from speedsite.board.sprite import sprite_url
from speedsite.board.table import draw_table
from speedsite.board.wheel import draw_wheel
from speedsite.rules.table import Seat, Table

register = template.Library()
register.simple_tag(sprite_url)
register.simple_tag(icon)
register.simple_tag(face)
register.filter(keep_signs)
register.filter(card_name)


@register.simple_tag
def wheel(marks: Wheel | None = None) -> SafeString:
    return draw_wheel(marks or Wheel())


@register.simple_tag
def diagram(seen: Table, glow: str = "", seat: Seat = OPENER) -> SafeString:
    return draw_table(seen, seat, Scene("", mode=Mode.LOOK, glow=read_marks(glow)), ids=False)


@register.inclusion_tag("board/stars.html")
def stars(count: int) -> dict[str, object]:
    return {"count": count, "lit": [index < count for index in range(MOST_STARS)]}
