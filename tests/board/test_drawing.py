import pytest
from django.test.utils import override_script_prefix
from django.utils import translation

from speedsite.attempts.contract.scene import Notice
from speedsite.board.drawing import SLOT, framed, part
from speedsite.web.http.paths import url
from tests.support.player import soup_of


def test_a_part_is_drawn_once_in_each_language():
    with translation.override("de"):
        german = part("footer.html")
        assert part("footer.html") is german
    assert "Privacy" in part("footer.html") and "Privacy" not in german


def test_a_fact_cannot_imitate_a_slot():
    assert SLOT not in part("board/notice.html", notice=Notice(f"{SLOT} "))
    frame = part("board/zone.html", zone="hand", name=f"{SLOT} ", count=1, is_queue=False)
    assert framed(frame, [part("footer.html")]).count("<footer>") == 1


def test_an_embed_is_not_given_the_sites_remembered_address():
    assert url("play") == "/play/"
    with override_script_prefix("/embed/"):
        assert url("play") == "/embed/play/"


@pytest.mark.django_db
def test_a_pages_forms_share_one_token(client):
    page = client.get("/me/")
    tokens = [one["value"] for one in soup_of(page).select("[name=csrfmiddlewaretoken]")]
    assert len(tokens) > 1 and len(set(tokens)) == 1
