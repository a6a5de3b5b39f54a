"""The tables of Classic that are pictured on the rules pages."""

from speedsite.rules.layouts import CLASSIC
from speedsite.rules.notation import position
from tutorial.lessons.diagram import dealt, pictured, turned_up
from tutorial.lessons.tables import mid_game

_TABLES = {
    "classic": turned_up(CLASSIC),
    "deal": dealt(CLASSIC),
    "fits": position("5H 7S QD 2C 9H", "6D JC"),
    "ace": position("4D AH 9C JS 7C", "KS 2D"),
    "stuck": mid_game("5H 9C 9S KD 5C", "2S JH"),
    "chain": position("8C 3H 7D KS 3C", "6S TH"),
}
DIAGRAMS = {name: pictured(table) for name, table in _TABLES.items()}
