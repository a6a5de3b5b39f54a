"""Chromium, and the board as a person sees it: only through the public markup."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.support.autoplayer import View, next_move

# Not localhost, so pages get no secure-context features, as on a teacher's laptop.
HOST = "classroom.test"
OTHER_HOST = "school-platform.test"
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
TABLET = PHONE | {"viewport": {"width": 768, "height": 1024}}
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
SIZES = [(320, 568), (360, 640), (768, 1024), (1366, 768)]
FLAGS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP {OTHER_HOST} 127.0.0.1, "
    "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
]


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        yield browser
        browser.close()


def slow_network(page, latency, bytes_a_second=-1):
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    conditions = {"downloadThroughput": bytes_a_second, "uploadThroughput": bytes_a_second}
    session.send(
        "Network.emulateNetworkConditions", {"offline": False, "latency": latency, **conditions}
    )
    return session


SNAPSHOT = """([hand, action]) => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  return {
    state: document.getElementById("board").dataset.state,
    hand: all(`${hand} [data-card]`).map((one) => one.dataset.card),
    tops: all("[data-pile]").map((one) => one.querySelector("[data-card]")?.dataset.card),
    actions: all(`[${action}]`).map((one) => one.getAttribute(action)),
    spaces: all(`${hand} [name="slot"]`).map((one) => Number(one.value)),
    deep: all(`${hand} .place:has(.count) [data-card]`).map((one) => one.dataset.card),
  };
}"""

NO_CARD_IN_THE_AIR = """() => [...document.querySelectorAll('[data-zone$="hand"] label')]
  .every((card) => getComputedStyle(card).opacity !== "0")"""


class Board:
    def __init__(self, page, far=False):
        """`far` is the second player at a shared device."""
        self.page, self.far = page, far
        self.hand = '[data-zone="north-hand"]' if far else '[data-zone="hand"]'
        self.action_name = "data-far-action" if far else "data-action"

    def card(self, code):
        return self.page.locator(f'{self.hand} [data-card="{code}"]')

    def pile(self, number):
        return self.page.locator(f'[data-pile="{number}"]')

    def action(self, name):
        return self.page.locator(f'[{self.action_name}="{name}"]')

    def look(self):
        return self.page.evaluate(SNAPSHOT, [self.hand, self.action_name])

    @contextmanager
    def answered(self):
        """Waits until the board shows the server's answer to what is done inside."""
        before = self.page.locator('[name="action-id"]').get_attribute("value")
        yield
        self.page.locator(f'[name="action-id"]:not([value="{before}"])').wait_for(state="attached")

    def play(self, code, pile):
        with self.answered():
            self.card(code).click()
            self.pile(pile).click()

    def press(self, name):
        with self.answered():
            self.action(name).click()

    def wait_for(self, state):
        self.page.locator(f'#board[data-state="{state}"]').wait_for()

    def drag(self, code, target, *, touch=False, while_held=lambda: None):
        (x, y), (to_x, to_y) = middle(self.card(code)), middle(target)
        path = [(x + (to_x - x) * step / 6, y + (to_y - y) * step / 6) for step in range(1, 7)]
        if touch:
            session = self.page.context.new_cdp_session(self.page)
            for kind, point in [("touchStart", (x, y)), *(("touchMove", one) for one in path)]:
                points = [{"x": point[0], "y": point[1]}]
                session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            while_held()
            session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
            return
        self.page.mouse.move(x, y)
        self.page.mouse.down()
        for point in path:
            self.page.mouse.move(*point)
        while_held()
        self.page.mouse.up()

    def play_round(self, *others):
        """Make the autoplayer's moves, by keys, until the round is over. So do the others."""
        for _look in range(4000):
            if {board._move() for board in (self, *others)} == {"over"}:
                return
            self.page.wait_for_timeout(60)
        raise AssertionError("the round did not end")

    def _move(self):
        # A player sees their own card on its way to a pile, and the markup does not show it.
        self.page.wait_for_function(NO_CARD_IN_THE_AIR)
        seen = self.look()
        state = seen.pop("state")
        match state != "over" and next_move(View(**seen)):
            case {"card": code, "pile": pile}:
                self._keys(f'.place:has([data-card="{code}"])', f'[data-pile="{pile}"]')
            case {"card": code, "slot": slot}:
                space = f'{self.hand} [name="slot"][value="{slot}"]'
                self._keys(f'.place:has([data-card="{code}"])', space)
            case {"do": "draw"}:
                self.page.keyboard.press("l" if self.far else "d")
            case {"do": "flip"}:
                self.page.keyboard.press("h" if self.far else "f")
        return state

    def _keys(self, *selectors):
        keys = self.page.evaluate(
            """([all, far]) => all.map((one) => document.querySelector(one)?.dataset)
              .map((data) => (far && data?.farKey) || data?.key)""",
            [selectors, self.far],
        )
        for key in keys if all(keys) else ():
            self.page.keyboard.press(key)

    def fits_the_screen(self):
        return self.page.evaluate("""() => {
          const root = document.documentElement;
          const felt = document.querySelector(".felt").getBoundingClientRect();
          const spills = [...document.querySelectorAll(".felt .place")]
            .map((place) => place.getBoundingClientRect())
            .some((box) => box.width && (box.left < felt.left || box.right > felt.right
              || box.top < felt.top || box.bottom > felt.bottom));
          return !spills && root.scrollHeight <= innerHeight && root.scrollWidth <= innerWidth;
        }""")

    def small_targets(self):
        return self.page.evaluate("""() =>
          [...document.querySelectorAll("a, button, summary, label")]
          .filter((one) => one.checkVisibility({visibilityProperty: true}))
          .filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < 44)
          .map((one) => `${one.id || one.className} ${one.offsetWidth}x${one.offsetHeight}`)""")


class Fingers:
    """The browser's own touch events. Each finger has a name, and stays down until it is lifted."""

    def __init__(self, page):
        self.session, self.down, self.ids = page.context.new_cdp_session(page), {}, {}

    def _send(self, kind, names):
        points = [
            {"x": self.down[one][0], "y": self.down[one][1], "id": self.ids[one]} for one in names
        ]
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def press(self, **points):
        self.down |= points
        for name in points:
            self.ids.setdefault(name, len(self.ids))
        self._send("touchStart", self.down)

    def move(self, **points):
        self.down |= points
        self._send("touchMove", self.down)

    def lift(self, *names):
        self._send("touchEnd", names)
        self.down = {name: at for name, at in self.down.items() if name not in names}

    def tap(self, *points):
        named = {f"tap{number}": point for number, point in enumerate(points)}
        self.press(**named)
        self.lift(*named)


def pen_tap(page, point):
    session = page.context.new_cdp_session(page)
    pen = {"x": point[0], "y": point[1], "pointerType": "pen", "button": "left", "clickCount": 1}
    for kind in ("mousePressed", "mouseReleased"):
        session.send("Input.dispatchMouseEvent", {"type": kind, **pen})


def point_on(locator, across, down):
    box = locator.bounding_box()
    return box["x"] + box["width"] * across, box["y"] + box["height"] * down


def middle(locator):
    return point_on(locator, 0.5, 0.5)
