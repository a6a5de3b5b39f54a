"""A learner's rounds: their states, the matches that they make up, and the results."""

import json
from collections import defaultdict
from collections.abc import Iterable
from typing import Any
from uuid import UUID

from speedsite.attempts.migrations._release_0_1.rows import Id, Old, Row, Seat, Writer

_AIDS = ("glow", "one-tap")


def convert(seats: list[Seat], writer: Writer) -> None:
    in_matches = [seat.old for seat in seats if "match" in _setup(seat.old)]
    match_ids = _chain(in_matches)
    latest_rounds = {match_ids[old.id]: old for old in in_matches}
    given_up = _given_up(latest_rounds.values(), in_matches)
    played_at_pace = defaultdict(list)
    for old, attempt, holder in seats:
        setup, match_id = _setup(old), match_ids.get(old.id)
        subject = "&".join(f"{name}={value}" for name, value in setup.items() if name not in _AIDS)
        state = _state(old, match_id, given_up=old.id in given_up)
        attempt.update(subject=subject, bot_seat=1, state=state)
        holder["completed_at"] = old.finished_at if old.memo["match_over"] else None
        if old.result:
            played = {
                "holder_id": holder["id"],
                "match_id": match_id,
                "margin": _margin(old.snapshot),
                "spot_ms": old.memo["spot_ms"],
            }
            writer.add("games_played", played)
            played_at_pace[setup["pace"]].append((old, played["margin"]))
    for first, latest in latest_rounds.items():
        writer.add("games_match", _match(first, latest, given_up=latest.id in given_up))
    if seats and seats[0].old.learner_id:
        for pace, rounds in played_at_pace.items():
            writer.add("games_pacerecord", _pace_record(pace, rounds))


def _setup(old: Old) -> dict[str, str]:
    return dict(part.split("=") for part in old.activity.removeprefix("practice:").split("&"))


def _chain(rounds: list[Old]) -> dict[Id, Id]:
    """Each round's match. One whose forerunner is unknown, as in an embed, begins a match."""
    match_ids: dict[Id, Id] = {}
    awaiting: dict[tuple[str, str, int], Id] = {}
    for old in rounds:
        number = old.memo["number"]
        match_ids[old.id] = awaiting.get((old.activity, old.assignment, number), old.id)
        if old.result and not old.memo["match_over"]:
            awaiting[old.activity, old.assignment, number + 1] = match_ids[old.id]
    return match_ids


def _given_up(latest_rounds: Iterable[Old], rounds: list[Old]) -> set[Id]:
    """The last rounds of matches that were left undecided for a new one, as by Reset."""
    newest = {(old.activity, old.assignment): old.id for old in rounds}
    between_rounds = {old.id for old in latest_rounds if old.result and not old.memo["match_over"]}
    return between_rounds - set(newest.values())


def _match(match_id: Id, latest: Old, *, given_up: bool) -> Row:
    return {
        "id": match_id,
        "latest_round_id": latest.id,
        "score": json.dumps(latest.memo["score"]),
        "winning_seat": _winner(latest),
        "finished_at": latest.finished_at if given_up or latest.memo["match_over"] else None,
    }


def _winner(old: Old) -> int | None:
    """Of the match. `match_over` is also true until a round has ended."""
    if not (old.result and old.memo["match_over"]):
        return None
    score: list[int] = old.memo["score"]
    return score.index(min(score) if _setup(old)["match"] == "full" else max(score))


def _state(old: Old, match_id: Id | None, *, given_up: bool) -> dict[str, Any]:
    memo = old.memo
    match = match_id and {
        "id": str(UUID(str(match_id))),
        "number": memo["number"],
        "score": memo["score"],
        "packs": memo["packs"],
        "winner": _winner(old),
        "given_up": given_up,
    }
    return {
        **{name: memo[name] for name in ("pace", "adaptive_rounds", "next_pace")},
        "match": match,
        "north": {name: memo[f"north_{name}"] for name in ("due", "plan", "saw", "looks")},
        "paused": memo["paused"],
        "timer_used": memo["timer_used"],
        "locked_until": [memo["locked_until"], 0],
        "unlogged_tries": [0, 0],
    }


def _margin(snapshot: str) -> int:
    """A seat is written as five places and then its draw pile, which does not count in Spit."""
    rules, _counters, *seats = snapshot.split("|")[:4]
    counted = 5 if rules.startswith("spit ") else 6
    yours, norths = (len(" ".join(seat.split("/")[:counted]).split()) for seat in seats)
    return norths - yours


def _pace_record(pace: str, rounds: list[tuple[Old, int]]) -> Row:
    best, margin = max(reversed(rounds), key=lambda played: played[1])
    last = max((old for old, _ in rounds), key=lambda old: old.finished_at or old.started_at)
    return {
        "learner_id": best.learner_id,
        "pace": pace,
        "rounds": len(rounds),
        "wins": sum(old.result == "won" for old, _ in rounds),
        "best_round": best.id,
        "best_result": best.result,
        "best_margin": margin,
        "next_pace": last.memo["next_pace"],
    }
