from datetime import UTC, datetime
from uuid import UUID, uuid4

import pytest
from django.db import IntegrityError, connection
from django.db.models import Count
from django.test.utils import CaptureQueriesContext

from speedsite.attempts.models import Attempt, Holder, Standing
from speedsite.web.prepared import Blank, Prepared, insert, numbers_by_id, update
from tests.support.player import Player

pytestmark = pytest.mark.django_db
NOON = datetime(2026, 3, 1, 12, tzinfo=UTC)


def seat(subject, **attempt):
    table = Attempt.objects.create(subject=subject, started_at=NOON, **attempt)
    return Holder.objects.create(attempt=table, seat_number=0, kind="step", subject=subject)


def test_each_run_fills_the_blanks_afresh_and_gives_values_their_types():
    one, other = seat("50%_'", state={"due": [1]}), seat("b")
    query = Prepared(
        lambda: Holder.objects.select_related("attempt", "learner").filter(
            kind="step", subject=Blank("subject", str), attempt=Blank("attempt", UUID)
        )
    )
    assert query.all(subject="b", attempt=other.attempt_id) == [other]
    assert query.first(subject="b", attempt=one.attempt_id) is None
    found = query.first(subject="50%_'", attempt=one.attempt_id)
    assert (found.attempt.id, found.attempt.state) == (one.attempt_id, {"due": [1]})
    assert (found.attempt.started_at, found.learner) == (NOON, None)
    assert found.shared is False


def test_a_list_of_values_comes_as_tuples_in_the_order_asked_for():
    for subject in "aab":
        seat(subject)
    seats = Holder.objects.filter(subject=Blank("subject", str))
    query = Prepared(lambda: seats.values_list("attempt__started_at", "kind").annotate(Count("id")))
    assert query.all(subject="a") == [(NOON, "step", 2)]
    assert query.all(subject="c") == []


def test_an_insert_stores_the_row_gives_it_its_key_and_refuses_a_second():
    attempt = Attempt(subject="50%_'", started_at=NOON, state={"due": [1]})
    insert(attempt)
    holder = Holder(attempt=attempt, seat_number=1)
    insert(holder)
    found = Holder.objects.get()
    assert (found.id, found.seat_number, found.attempt.id) == (holder.id, 1, attempt.id)
    assert (found.attempt.subject, found.attempt.started_at) == ("50%_'", NOON)
    assert (found.attempt.state, found.attempt.finished_at) == ({"due": [1]}, None)
    with pytest.raises(IntegrityError):
        insert(Attempt(id=attempt.id))


def test_an_insert_that_meets_its_like_changes_only_the_fields_named():
    first = seat("a", clock=1).attempt
    insert(Attempt(id=first.id, subject="b", clock=2), unique=["id"], changing=["clock"])
    assert list(Attempt.objects.values_list("subject", "clock")) == [("a", 2)]


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL has always had RETURNING")
def test_a_first_move_is_saved_on_a_sqlite_that_lacks_returning(monkeypatch):
    monkeypatch.setattr(connection.features, "can_return_columns_from_insert", False)
    with CaptureQueriesContext(connection) as queries:
        for _learner in range(2):
            assert Player("/learn/the-cards/").play("8H", 0).result == "won"
        assert [query["sql"] for query in queries if "RETURNING" in query["sql"]] == []
    kept = Standing.objects.values_list("learner", "latest")
    assert len(kept) == 2 and set(kept) == set(Holder.objects.values_list("learner", "id"))


def test_an_update_changes_only_the_row_that_meets_every_test():
    one, other = seat("a", revision=3).attempt, seat("b", revision=3).attempt
    changes = {"state": {"paused": True}, "finished_at": NOON, "bot_seat": None}
    assert update(Attempt, changes, id=one.id, revision=2) == 0
    assert update(Attempt, changes, id=one.id, revision=3) == 1
    assert Attempt.objects.values(*changes).get(id=one.id) == changes
    assert Attempt.objects.get(id=other.id).state == {}


def test_numbers_come_by_the_hex_of_the_ids_that_exist():
    one, other = seat("a", news_for_0=7).attempt_id.hex, seat("b").attempt_id.hex
    asked = [one, other, uuid4().hex, "NotAnId"]
    assert numbers_by_id(Attempt, "news_for_0", asked) == {one: 7, other: 0}
    assert numbers_by_id(Attempt, "news_for_0", ["NotAnId"]) == {}
