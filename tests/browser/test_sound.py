"""Against a stand-in for an iPad's sound: suspended until a gesture, and easily interrupted."""

import pytest

from tests.support.browser import TABLET, Board

YOURS = 660
AUDIO = """
  localStorage.sound = true;
  window.heard = [];
  let isAllowed = false, pending = [];
  const inAGesture = () => window.event?.isTrusted
    && ["click", "keydown", "pointerup", "touchend"].includes(window.event.type);
  // An offline context makes real nodes, and needs no loudspeaker.
  window.AudioContext = class extends OfflineAudioContext {
    state = "suspended";
    constructor() {
      super(1, 1, 44100);
      window.audio = this;
      if (inAGesture()) this.resume();
    }
    resume() {
      const resumed = new Promise((resolve) => pending.push(resolve));
      isAllowed ||= inAGesture();
      if (isAllowed) {
        this.state = "running";
        for (const go of pending.splice(0)) go();
      }
      return resumed;
    }
    interrupt({untilAGesture}) {
      this.state = "interrupted";
      isAllowed = !untilAGesture;
    }
  };
  // A tone that is started on a stopped clock sounds when the clock runs again.
  OscillatorNode.prototype.start = function () {
    const sound = () => heard.push(this.frequency.value);
    if (audio.state === "running") sound();
    else pending.push(sound);
  };
  OscillatorNode.prototype.stop = () => {};
"""


@pytest.fixture
def board(visit):
    page = visit("/privacy/", TABLET)
    page.add_init_script(AUDIO)
    page.goto("/learn/aces/round-the-corner/", wait_until="networkidle")
    return Board(page)


def play(board, code, top, how):
    pile = board.look()["tops"].index(top)
    with board.answered():
        if how == "dragging":
            board.drag(code, board.pile(pile), touch=True)
        elif how == "keys":
            board.page.keyboard.press(str(board.look()["hand"].index(code) + 1))
            board.page.keyboard.press("cv"[pile])
        else:
            # A script's click is no gesture, so this sounds as a card of North's would.
            for target in (board.card(code).locator("input"), board.pile(pile)):
                target.evaluate("(one) => one.click()") if how == "script" else target.tap()


@pytest.mark.parametrize("how", ["tapping", "dragging", "keys"])
def test_any_gesture_starts_the_sound_and_what_was_missed_stays_silent(board, how):
    play(board, "AD", "2H", "script")
    assert board.page.evaluate("[audio.state, heard]") == ["suspended", []]
    play(board, "KC", "AD", how)
    assert board.page.evaluate("heard") == [YOURS]


@pytest.mark.parametrize("how", ["script", "tapping"])
def test_sound_comes_back_after_an_interruption(board, how):
    play(board, "AD", "2H", "tapping")
    board.page.evaluate("(untilAGesture) => audio.interrupt({untilAGesture})", how == "tapping")
    play(board, "KC", "AD", how)
    assert board.page.evaluate("heard") == [YOURS, YOURS]
