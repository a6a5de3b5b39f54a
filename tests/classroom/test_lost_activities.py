"""A link outlives an activity in it, as when a release renames a step."""

import pytest

from speedsite.attempts.models import Attempt, Participant, Standing
from tests.support.forms import fill
from tests.support.school import PUZZLE, Teacher, join, start
from tutorial.classroom.models import Link

pytestmark = pytest.mark.django_db
STEP, GONE = "/learn/chains/both-piles/", "/learn/chains/renamed/"


def lose_the_step(teacher, addresses, removed=()):
    pupil = start(join(teacher.link), teacher.link).play("7H", 0)
    Link.objects.update(addresses=addresses, removed=list(removed))
    for model in (Attempt, Participant, Standing):
        model.objects.update(subject="chains/renamed")
    return pupil


@pytest.mark.parametrize(
    ("addresses", "removed", "columns"),
    [([GONE, PUZZLE], [], 1), ([PUZZLE], [GONE], 1), ([GONE], [], 0)],
)
def test_every_page_opens_without_it(addresses, removed, columns):
    teacher = Teacher(item=[STEP, PUZZLE])
    pupil, code = lose_the_step(teacher, addresses, removed), teacher.link.code
    for address in (f"/c/{code}/", f"/c/{code}/next/", "/homework/"):
        pupil.open(address)
    assert teacher.grid() == [["not started"] * columns]
    for page in ("edit/", "projector/", "results.csv"):
        teacher.open(teacher.link_page + page)
    for address in (f"{teacher.class_page}pupil/1/", teacher.class_page, "/teach/"):
        teacher.open(address)
    for again in ("copy", "follow"):
        assert not teacher.open(f"/teach/new/?{again}={code}").page.select(".bad:not([hidden])")
    (mistake,) = Participant.objects.get().mistakes
    assert teacher.client.get(f"{teacher.link_page}mistake/{mistake}/").status_code == 404


def test_the_link_can_still_be_edited():
    teacher = Teacher(item=[STEP, PUZZLE])
    lose_the_step(teacher, [GONE, PUZZLE])
    answer = fill(teacher, f"{teacher.link_page}edit/", "Save", title="Tuesday").send()
    assert answer.status_code == 302
    assert (Link.objects.get().title, Link.objects.get().addresses) == ("Tuesday", [PUZZLE])
