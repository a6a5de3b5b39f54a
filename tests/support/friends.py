"""A host and a guest at one table, on a server clock that the test moves."""

from tests.support.autoplayer import next_move
from tests.support.player import Player


def open_table(query="", host=None):
    host = (host or Player()).open(f"/friend/?{query}")
    host.table = host.client.post(f"/friend/?{query}").url
    return host.open(host.table)


def take_seat(address, guest=None):
    guest = (guest or Player()).open(address)
    return guest.open(guest.client.post(address).url)


def look(player):
    """What the page does when there is news."""
    form = {"ticket": player.ticket, "since": player.board["data-length"]}
    headers = {"Page-Language": player.language}
    response = player.client.post(player.board["data-news"], form, headers=headers)
    assert response.status_code == 200
    player._show(response)
    return player


class Friends:
    def __init__(self, clock, query=""):
        self.clock, self.host = clock, open_table(query)
        self.address = self.host.path
        self.guest = take_seat(self.address)
        self.both = (self.host.open(self.address), self.guest)

    def wait(self, seconds):
        """Both pages stay open, and speak every second."""
        for _second in range(seconds):
            self.clock.shift(1)
            for player in self.both:
                player.do("tick")
        return self.look()

    def look(self):
        for player in self.both:
            look(player)
        return self

    def start(self):
        for player in self.both:
            player.do("start")
        return self.wait(2)

    def play_until(self, is_reached):
        for _turn in range(400):
            for player in self.both:
                if is_reached():
                    return self
                if look(player).page.select('[name="choice"]'):
                    player.post(choice=0)
                elif move := next_move(player.view):
                    assert player.post(**move).status_code == 200
                self.look()
        raise AssertionError(f"never reached: {self.host.prompt}")

    def play_the_robot(self):
        """The host does, while the guest stays away."""
        host = look(self.host).do("invite")
        for _turn in range(400):
            if host.state == "over":
                return host
            self.clock.shift(3)
            host.post(**(next_move(host.view) or {"do": "tick"}))
        raise AssertionError(f"never ended: {host.prompt}")

    def play_out(self):
        return self.play_until(lambda: self.host.state == "over")
