import pytest

from speedsite.learners.models import Learner
from tests.support.player import Player

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    "path", ["/learn/aces/", "/puzzles/daily/2026-02-01/easy/", "/practice/?pace=3"]
)
def test_only_the_embed_may_be_framed(client, path):
    plain, embed = client.get(path), client.get(f"/embed{path}")
    assert "frame-ancestors 'none'" in plain["Content-Security-Policy"]
    assert plain["X-Frame-Options"] == "DENY"
    assert "frame-ancestors" not in embed["Content-Security-Policy"]
    assert "default-src 'self'" in embed["Content-Security-Policy"]
    assert "X-Frame-Options" not in embed


@pytest.mark.parametrize("path", ["/", "/progress/", "/teach/", "/me/", "/embed/learn/aces/"])
def test_other_pages_have_no_embed(client, path):
    assert client.get(f"/embed{path}").status_code == 404


def test_an_embed_plays_a_lesson_to_the_end_and_neither_reads_nor_sets_identity():
    player = Player("/learn/the-cards/").solve_step().open("/embed/learn/aces/")
    for _step in range(3):
        assert not player.response.cookies
        assert not player.solve_step().response.cookies
        assert player.participant.learner is None
        player.follow("next")
    assert player.path == "/embed/learn/royal-race/"
    assert Learner.objects.get().participant_set.count() == 1
