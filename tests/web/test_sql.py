from datetime import UTC, datetime
from uuid import uuid4

import pytest
from django.db import IntegrityError, connection
from django.test.utils import CaptureQueriesContext

from speedsite.attempts.models import Attempt, Participant, Standing
from speedsite.learners.models import Learner
from speedsite.web.sql import Select, fetch, insert, numbers_by_id, update
from tests.support.player import Player

pytestmark = pytest.mark.django_db
NOON = datetime(2026, 3, 1, 12, tzinfo=UTC)


def seat(subject, **attempt):
    table = Attempt.objects.create(subject=subject, started_at=NOON, **attempt)
    return Participant.objects.create(attempt=table, seat_number=0, kind="step", subject=subject)


def test_a_select_gives_whole_models_with_their_types_and_none_where_a_join_finds_nothing():
    one, other = seat("50%_'", state={"due": [1], "name": "Köln"}), seat("b")
    query = Select(
        """FROM attempts_participant seat
        JOIN attempts_attempt attempt ON attempt.id = seat.attempt_id
        LEFT JOIN learners_learner learner ON learner.id = seat.learner_id
        WHERE seat.subject = %s AND attempt.id = %s""",
        seat=Participant,
        learner=Learner,
        attempt=Attempt,
    )
    assert query.all("b", other.attempt_id) == [(other, None, other.attempt)]
    assert query.all("b", one.attempt_id) == []
    [(participant, _nobody, attempt)] = query.all("50%_'", one.attempt_id)
    assert (participant.attempt_id, attempt.state) == (one.attempt_id, {"due": [1], "name": "Köln"})
    assert (attempt.started_at, attempt.finished_at) == (NOON, None)
    assert participant.shared is False and not attempt.get_deferred_fields()


def test_a_time_is_compared_as_a_moment_whatever_its_zone():
    seat("a")
    later = "SELECT subject FROM attempts_attempt WHERE started_at > %s"
    assert fetch(later, datetime.fromisoformat("2026-03-01 13:59+02:00")) == [("a",)]
    assert fetch(later, datetime.fromisoformat("2026-03-01 10:01-02:00")) == []


def test_an_insert_stores_the_row_gives_it_its_key_and_refuses_a_second():
    attempt = Attempt(subject="50%_'", started_at=NOON, state={"due": [1]})
    insert(attempt)
    participant = Participant(attempt=attempt, seat_number=1)
    insert(participant)
    found = Participant.objects.get()
    assert (found.id, found.seat_number, found.attempt.id) == (participant.id, 1, attempt.id)
    assert (found.attempt.subject, found.attempt.started_at) == ("50%_'", NOON)
    assert (found.attempt.state, found.attempt.finished_at) == ({"due": [1]}, None)
    with pytest.raises(IntegrityError):
        insert(Attempt(id=attempt.id))


def test_an_insert_that_meets_its_like_changes_only_the_fields_named():
    first = seat("a", clock=1).attempt
    insert(Attempt(id=first.id, subject="b", clock=2), unique=("id",), changing=("clock",))
    assert list(Attempt.objects.values_list("subject", "clock")) == [("a", 2)]


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL has always had RETURNING")
def test_a_first_move_is_saved_on_a_sqlite_that_lacks_returning(monkeypatch):
    monkeypatch.setattr(connection.features, "can_return_columns_from_insert", False)
    with CaptureQueriesContext(connection) as queries:
        for _learner in range(2):
            assert Player("/learn/the-cards/").play("8H", 0).result == "won"
        assert [query["sql"] for query in queries if "RETURNING" in query["sql"]] == []
    kept = Standing.objects.values_list("learner", "latest")
    assert len(kept) == 2 and set(kept) == set(Participant.objects.values_list("learner", "id"))


def test_an_update_changes_only_the_row_that_meets_every_test():
    one, other = seat("a", revision=3).attempt, seat("b", revision=3).attempt
    changes = {"state": {"paused": True}, "finished_at": NOON, "bot_seat": None}
    assert update(Attempt, changes, id=one.id, revision=2) == 0
    assert update(Attempt, changes, id=one.id, revision=3) == 1
    assert Attempt.objects.values(*changes).get(id=one.id) == changes
    assert Attempt.objects.get(id=other.id).state == {}


def test_numbers_come_by_the_hex_of_the_ids_that_exist():
    one, other = seat("a", news_for_0=7).attempt_id.hex, seat("b").attempt_id.hex
    asked = [one, other, uuid4().hex]
    assert numbers_by_id(Attempt, "news_for_0", asked) == {one: 7, other: 0}
