"""A teacher's commands, and a pupil's screen that obeys them as its script would."""

from tests.support.forms import fill
from tests.support.player import soup_of
from tests.support.school import join, tap


def tell(teacher, words, page="stage/"):
    return tap(teacher, f"{teacher.link_page}{page}", words)


def command(teacher, words):
    return fill(teacher, f"{teacher.link_page}stage/", words)


class Screen:
    def __init__(self, device):
        self.device = device
        self.look()

    def look(self):
        """Takes in the page that the device has open."""
        self.orders = soup_of(self.device.opened).select_one("#orders")
        return self.listen() if self.orders else self

    def open(self, address):
        self.device.open(address)
        return self.look()

    def listen(self):
        if not self.orders["data-go"]:
            said = self.device.client.post(self.orders["data-news"], headers={"HX-Request": "true"})
            self.orders = soup_of(said).span
        if self.orders["data-go"]:
            return self.open(self.orders["data-go"])
        if self.orders.has_attr("data-stale"):
            return self.open(self.device.opened.wsgi_request.get_full_path())
        return self

    @property
    def is_led(self):
        """Not if it only waits for the room to open."""
        news = self.orders["data-news"] if self.orders else ""
        return bool(news) and "wait=opening" not in news

    is_covered = property(lambda self: bool(self.orders and self.orders.has_attr("data-covered")))
    path = property(lambda self: self.device.opened.request["PATH_INFO"])


def come_in(teacher, count):
    return [Screen(join(teacher.link)) for _pupil in range(count)]


def listen(screens):
    for screen in screens:
        screen.listen()


def tables(teacher):
    """The names at each table, South first, as the projector shows them."""
    found = teacher.open(f"{teacher.link_page}stage/").page.select(".class-tables li")
    return [tuple(name.text for name in one.select(".player b")) for one in found]
