"""A learner's standings, as they were decided when the table was first made."""

from collections import defaultdict
from collections.abc import Iterator

from speedsite.attempts.migrations._release_0_1.rows import Row


def decide(holders: list[Row]) -> Iterator[Row]:
    by_topic = defaultdict(list)
    for holder in holders:
        by_topic[holder["kind"], holder["subject"]].append(holder)
    for (kind, _subject), seats in by_topic.items():
        lasts = kind != "round"
        if lasts:
            yield _standing(seats, "")
        for link in sorted({seat["assignment"] for seat in seats} - {""}):
            standing = _standing([seat for seat in seats if seat["assignment"] == link], link)
            if lasts:
                finishes = (seat["completed_at"] for seat in seats)
                since = [at for at in finishes if at and at >= standing["begun_at"]]
                standing["done_at"] = min(since, default=None)
            yield standing


def _standing(seats: list[Row], assignment: str) -> Row:
    latest = seats[-1]
    mistakes = {name for seat in seats for name in seat["mistake_names"].split()}
    standing = {
        "learner_id": latest["learner_id"],
        "assignment": assignment,
        "kind": latest["kind"],
        "subject": latest["subject"],
        "latest_id": latest["id"],
        "begun_at": seats[0]["begun_at"],
        "changed_at": max(seat["changed_at"] for seat in seats),
        "done_at": min(filter(None, (seat["completed_at"] for seat in seats)), default=None),
        "stars": max(seat["stars"] for seat in seats),
        "mistake_names": " ".join(sorted(mistakes)),
        "first_try": "",
        "first_score": 0,
        "missed_at": None,
        "tags": "",
    }
    tried = (seat for seat in seats if seat["first_try"])
    if tries := sorted(tried, key=lambda seat: seat["first_try_at"]):
        first, last = tries[0], tries[-1]
        others = (seat for seat in seats if seat is not first)
        began_before = any(seat["begun_at"] < first["first_try_at"] for seat in others)
        verdict = first["first_try"]
        verdict = "retried" if began_before and verdict == "clean" else verdict
        standing.update(first_try=verdict, first_score=first["first_score"], tags=first["tags"])
        if (verdict if last is first else last["first_try"]) != "clean":
            standing["missed_at"] = last["first_try_at"]
    return standing
