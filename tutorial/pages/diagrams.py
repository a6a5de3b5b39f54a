"""The tables pictured on the home and rules pages."""

from random import Random

from speedsite.rules.deal import deal
from speedsite.rules.engine import apply
from speedsite.rules.layouts import LAYOUTS, Rules
from speedsite.rules.moves import Flip
from speedsite.rules.notation import position
from speedsite.rules.table import YOU
from tutorial.lessons.tables import mid_game

_TABLES = {
    **{
        slug.replace("-", "_"): apply(deal(Rules(layout), Random(3)), Flip())
        for slug, layout in LAYOUTS.items()
    },
    "deal": deal(Rules(), Random(3)),
    "example": mid_game("5H 7S QD 2C 9H", "6D JC", draws=(15, 15)),
    "fits": position("5H 7S QD 2C 9H", "6D JC"),
    "ace": position("4D AH 9C JS 7C", "KS 2D"),
    "stuck": mid_game("5H 9C 9S KD 5C", "2S JH"),
    "chain": position("8C 3H 7D KS 3C", "6S TH"),
    "jokers": position("9H X1 2C 9S 7D", "5D QS"),
    "draw_one": mid_game("4H / / JS / / 9C", "7D 2S", draws=(9, 0), sides=(0, 0)),
    "timed": mid_game("2S 6H QD 6C KS", "JH 3C", draws=(6, 8)),
    "doubles": position("7H 4C QD 3S 2H", "7S QC"),
}
DIAGRAMS = {name: table.seen_by(YOU) for name, table in _TABLES.items()}
