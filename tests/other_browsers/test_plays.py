"""The main ways to play, in Firefox and in WebKit. `make test-other-browsers` runs these."""

from tests.other_browsers.device import IPAD, LAPTOP, PHONE, action, in_hand, until

WON = '#board[data-result="won"]'


def play_round(*devices):
    until(lambda: {device.make_a_move() for device in devices} == {"over"}, "ended the round", 300)
    for device in devices:
        device.wait_for(".banner")
    return [
        device.ask("() => document.getElementById('board').dataset.result") for device in devices
    ]


def test_a_lesson_by_clicking_and_dragging(device):
    device.open("/learn/aces/on-king/", PHONE).check_the_cards()
    for ace, top in (("AH", "KS"), ("AC", "2D")):
        device.wait_for(f'[data-pile] [data-card="{top}"]')
        device.play(ace, device.look()["tops"].index(top), by_dragging=ace == "AC")
        device.wait_for(WON)
        device.click(action("next"))
    device.wait_for(in_hand("AD"))
    device.check_the_cards()
    corner = device.look()["tops"].index("2H")
    for code in ("AD", "KC", "QS"):
        device.play(code, corner)
    device.wait_for(WON)


def test_a_puzzle_that_falls_short_and_is_then_solved(device):
    device.open("/puzzles/position/?hand=4H,6S,7C,8D,JH&piles=5C,KD", IPAD).check_the_cards()
    device.play("4H", 0)
    assert "1 of 3" in device.text(".notice")
    device.click(action("rewind"))
    device.wait_for(in_hand("4H"))
    for code in ("6S", "7C", "8D"):
        device.play(code, 0, by_dragging=True)
    device.wait_for(WON)
    device.check_the_cards()


def test_a_paced_game_in_which_north_moves_by_itself(device):
    device.open("/practice/?layout=classic&pace=4", LAPTOP).click(action("start"))
    device.wait_for('#board[data-state="playing"]')
    device.check_the_cards()

    def north_has_played():
        if not device.has("#board[data-due]"):
            device.make_a_move()
        return not device.has('[data-zone="north-draw"][data-count="15"]')

    until(north_has_played, "saw North play")
    assert play_round(device)[0] in ("won", "lost", "drawn")
    assert not device.has('[data-zone="draw"][data-count="15"]'), "no click played a card"


def test_a_round_between_the_two_browsers_ends_alike_on_both(device_with):
    host, guest = both = device_with("webkit"), device_with("firefox")
    host.open("/friend/?layout=big-sides", IPAD).click(action("host"))
    guest.open(f"/friend/{host.text('#table-code')}/", PHONE).click(action("join"))
    for device in both:
        device.click(action("start"))
    for device in both:
        device.wait_for('#board[data-state="playing"]')
        device.check_the_cards()
    assert set(play_round(*both)) in ({"won", "lost"}, {"drawn"})
    assert host.look()["tops"] == guest.look()["tops"]
    assert not any(one.has('[data-zone="draw"][data-count="10"]') for one in both)


def test_a_script_error_would_be_noticed(device):
    # With no page to work on, the board's script fails at its first line.
    device.open("/privacy/", LAPTOP).ask("""() => {
      const script = document.createElement("script");
      document.head.append(Object.assign(script, {type: "module", src: "/static/board/board.js"}));
    }""")
    assert "TypeError" in until(device.new_faults, "logged the error")[0]
