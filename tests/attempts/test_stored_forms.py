import pytest

from speedsite.attempts.log import events
from speedsite.attempts.log.lines import read_event, write_event
from speedsite.attempts.log.mistakes import Mistake
from speedsite.attempts.log.zones import Place, Zone
from speedsite.attempts.models import Attempt
from speedsite.rules.cards import card, cards
from speedsite.rules.moves import Flip, Play, Reason, Refusal
from speedsite.rules.notation import position
from speedsite.rules.table import NORTH, YOU
from tests.support.player import Player

PLAY = Play(NORTH, card("7S"), 1)
LINES = {
    "move|north 7S 1": events.Moved(PLAY),
    "refused|1|north 7S 1|too-far|7S 2D": events.Refused(
        NORTH, PLAY, Refusal(Reason.TOO_FAR, *cards("7S 2D"))
    ),
    "refused|0|flip|draw-first|": events.Refused(YOU, Flip(), Refusal(Reason.DRAW_FIRST)),
    "race|1|7S|1|5H": events.LostRace(NORTH, PLAY, card("5H")),
    "nothing|0": events.PickedNothing(YOU),
    "chose|0|2|score": events.Answered(YOU, 2, Mistake.SCORE),
    "tapped|0|north-hand-3|": events.Answered(YOU, Place(Zone.NORTH_HAND, 3)),
    "ticked|0|7S TD|": events.Answered(YOU, cards("7S TD")),
    "dead-end|0|tactics": events.DeadEnd(YOU, Mistake.TACTICS),
    "hint|1|2": events.Hinted(NORTH, 2),
    "took|1|0": events.TookPile(NORTH, 0),
}


@pytest.mark.parametrize("written", LINES)
def test_each_event_has_one_stored_form(written):
    line = "0\t" + written.replace("|", "\t")
    assert write_event(LINES[written]) == line and read_event(line) == LINES[written]


def test_a_table_laid_anew_is_stored_whole_with_its_time():
    event = events.Relaid(events.Why.UNDO, position("7S", "6D JC"), at=1200)
    line = "1200\trelaid\tundo\tclassic 0|1 0 0 0|7S/////|/////|6D/JC|/"
    assert write_event(event) == line and (read_event(line), read_event(line).at) == (event, 1200)


@pytest.mark.django_db
def test_a_stored_state_with_a_renamed_field_still_opens():
    player = Player("/practice/?pace=3").do("start")
    stored = player.attempt.state
    stored["on_hold"] = stored.pop("paused")
    Attempt.objects.update(state=stored)
    assert player.do("pause").state == "paused"


@pytest.mark.django_db
def test_a_change_made_in_place_is_saved():
    player = Player("/puzzles/position/?hand=4H,6S,7C,8D,JH&piles=5C,KD")
    assert player.play("6S", 0).play("7C", 0).attempt.state == {
        "chain": ["you 6S 0", "you 7C 0"],
        "picked": "",
        "in_example": False,
    }
