"""A person at either browser, who sees the public markup and has only a mouse."""

from selenium.webdriver.support.wait import WebDriverWait

from tests.support.autoplayer import View, next_move
from tests.support.browser import NO_CARD_IN_THE_AIR, SNAPSHOT

# WebKit's window goes no narrower than the largest phones.
PHONE, IPAD, LAPTOP = (448, 800), (768, 1024), (1366, 768)
PATIENCE_SECONDS = 60
DOWN, UP = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))

_MIDDLE = """(selector) => {
  const box = document.querySelector(selector)?.getBoundingClientRect();
  return box?.width ? [box.x + box.width / 2, box.y + box.height / 2].map(Math.round) : null;
}"""
_IS_AT_REST = """() => document.getAnimations().every((one) =>
  one.playState !== "running" || one.effect.getTiming().iterations === Infinity)"""
_CARDS = """() => [...document.querySelectorAll("#felt [data-card]")].map((card) =>
  ({code: card.dataset.card, ...card.getBoundingClientRect().toJSON(),
    shape: card.offsetHeight / card.offsetWidth}))"""


def until(is_so, what, seconds=PATIENCE_SECONDS):
    return WebDriverWait(None, seconds, 0.05).until(lambda _: is_so(), f"never {what}")


def in_hand(code):
    return f'[data-zone="hand"] [data-card="{code}"]'


def pile(number):
    return f'[data-pile="{number}"]'


def action(name):
    return f'[data-action="{name}"]'


class Device:
    def __init__(self, engine, site):
        self.engine, self.site = engine, site

    def ask(self, function, *args):
        return self.engine.run(f"return ({function})(...arguments)", *args)

    def open(self, address, size):
        bars = self.ask("() => [outerWidth - innerWidth, outerHeight - innerHeight]")
        width, height = map(sum, zip(size, bars, strict=True))
        self.engine.driver.set_window_rect(width=width, height=height)
        until(lambda: self.ask("() => [innerWidth, innerHeight]") == list(size), f"sized {size}")
        self.engine.open(self.site + address)
        self.wait_for("main")
        self.size = size
        return self

    def new_faults(self):
        """Since the last call, on any of the site's pages."""
        take = "() => [localStorage.faults ?? '', localStorage.removeItem('faults')][0]"
        return self.ask(take).splitlines()

    def has(self, selector):
        """Not until the page's scripts have run, since a click could not reach them."""
        return self.ask(
            "(one) => document.readyState === 'complete' && !!document.querySelector(one)", selector
        )

    def wait_for(self, selector):
        until(lambda: self.has(selector), f"showed {selector}")

    def text(self, selector):
        self.wait_for(selector)
        return self.ask("(one) => document.querySelector(one).textContent.trim()", selector)

    def look(self):
        until(lambda: self.ask(NO_CARD_IN_THE_AIR), "landed its cards")
        return self.ask(SNAPSHOT, ['[data-zone="hand"]', "data-action"])

    def click(self, selector):
        self.wait_for(selector)
        self._come_to_rest()
        assert self._click_if_there(selector)

    def drag(self, selector, target):
        self._come_to_rest()
        (x, y), (to_x, to_y) = self.ask(_MIDDLE, selector), self.ask(_MIDDLE, target)
        start, *path = (
            _move_to(x + (to_x - x) * n // 4, y + (to_y - y) * n // 4) for n in range(5)
        )
        self._mouse(start, DOWN, *path, UP)

    def play(self, code, number, *, by_dragging=False):
        self.wait_for(in_hand(code))
        if by_dragging:
            self.drag(in_hand(code), pile(number))
        else:
            self.click(in_hand(code))
            self.click(pile(number))
        self.wait_for(f'{pile(number)} [data-card="{code}"]')

    def make_a_move(self):
        """The autoplayer's, if it has one. The other player may get there first."""
        seen = self.look()
        state = seen.pop("state")
        match state != "over" and next_move(View(**seen)):
            case {"card": code, "pile": number}:
                self._click_if_there(in_hand(code), pile(number))
            case {"do": name}:
                self._click_if_there(action(name))
        return state

    def check_the_cards(self):
        self._come_to_rest()
        cards, (width, height) = self.ask(_CARDS), self.size
        assert cards
        for card in cards:
            assert 1.3 < card["shape"] < 1.5 and card["width"] > 24, card
            assert 0 <= card["left"] < card["right"] <= width, card
            assert 0 <= card["top"] < card["bottom"] <= height, card

    def _come_to_rest(self):
        until(lambda: self.ask(_IS_AT_REST), "came to rest")

    def _click_if_there(self, *selectors):
        points = [self.ask(_MIDDLE, selector) for selector in selectors]
        if all(points):
            self._mouse(*(step for point in points for step in (_move_to(*point), DOWN, UP)))
        return all(points)

    def _mouse(self, *steps):
        mouse = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}}
        self.engine.perform([mouse | {"actions": steps}])


def _move_to(x, y):
    return {"type": "pointerMove", "x": x, "y": y, "duration": 0}
