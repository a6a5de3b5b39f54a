"""A round's tables: laid for everyone at once, and mended as pupils come and go.

Lock the class before any change.
"""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from random import Random
from uuid import uuid4

from django.db.models import Exists, Max, OuterRef, Q, QuerySet

from speedsite.attempts.models import Attempt, Participant
from speedsite.rules.layouts import LAYOUTS, Rules
from tutorial.classroom.models import Pupil
from tutorial.classroom.room import presence
from tutorial.classroom.room.lead.levels import by_level
from tutorial.classroom.room.lead.models import ClassTable, Kind, Lead
from tutorial.classroom.room.lead.pairing import Round as Meetings
from tutorial.classroom.room.lead.pairing import pair_up
from tutorial.classroom.room.models import Tablet
from tutorial.games.pairs import tables as friends
from tutorial.games.round.activity import Round
from tutorial.games.setup.options import Opponent, Setup

_OPPONENTS: dict[str, Opponent] = {
    Kind.ONE_TABLET: Opponent.TOGETHER,
    Kind.TWO_TABLETS: Opponent.FRIEND,
    Kind.ROBOT: Opponent.NORTH,
}


def game_at(table: ClassTable) -> Round:
    return Round(_setup(table.kind), table.code)


def of_round(lead: Lead) -> QuerySet[ClassTable]:
    """Each says whether its game `has_begun` and `is_over`."""
    found, game = lead.tables.filter(round=lead.round).select_related("south", "north"), _game()
    return found.annotate(
        has_begun=Exists(game.exclude(log="")), is_over=Exists(game.exclude(finished_at=None))
    )


def following(lead: Lead) -> QuerySet[Tablet]:
    return presence.tablets(lead.room_id).filter(is_led=True)


def lay_round(lead: Lead, *, same_pairs: bool) -> None:
    tablets, earlier, rng = list(following(lead)), _meetings(lead), Random(uuid4().int)
    tables = []
    if same_pairs:
        last = lead.tables.filter(round=lead.round - 1).select_related("south", "north")
        by_pupil = {tablet.pupil_id: tablet for tablet in tablets}
        for old in last:
            if sitters := _sitters(old, by_pupil):
                tables.append(ClassTable(kind=old.kind, south=old.south, north=old.north))
                tablets = [one for one in tablets if one not in sitters]
    order = by_level((one for tablet in tablets for one in tablet.pupils), lead.link, rng)
    shared = [tablet for tablet in tablets if tablet.partner]
    alone = {tablet.pupil for tablet in tablets if not tablet.partner}
    fresh = _on_one_tablet(shared, order, [] if same_pairs else earlier)
    fresh += _on_two_tablets([one for one in order if one in alone], earlier, rng)
    # Or the tables' numbers would rank the class.
    rng.shuffle(fresh)
    _open(lead, tables + fresh, 1)


def table_of(lead: Lead, tablet: Tablet) -> ClassTable | None:
    """Where this tablet plays in this round, unless that game can no longer take place."""
    table = of_round(lead).filter(Q(south=tablet.pupil_id) | Q(north=tablet.pupil_id)).last()
    if table is None:
        return None
    if vars(table)["has_begun"]:
        seats = Participant.objects.filter(attempt=table.id, learner=tablet.pupil.learner_id)
        # The far seat of a shared tablet cannot be played from another.
        is_near = table.kind == Kind.TWO_TABLETS or table.south == tablet.pupil
        return table if is_near and seats.exists() else None
    present = {one.pupil_id: one for one in following(lead).filter(pupil__in=table.pupils)}
    return table if tablet in _sitters(table, present) and is_set(table) else None


def is_set(table: ClassTable) -> bool:
    """A table for two tablets goes if either pupil is removed, merged or given a new card."""
    return table.kind != Kind.TWO_TABLETS or friends.find(table.code) is not None


def seat_latecomer(lead: Lead, tablet: Tablet) -> ClassTable:
    """With their partner, or with whoever is still to start against the robot, or at a new one."""
    unplayed = lead.tables.filter(~Exists(_game().exclude(log="")), round=lead.round)
    unplayed.filter(Q(south__in=tablet.pupils) | Q(north__in=tablet.pupils)).delete()
    number = lead.tables.filter(round=lead.round).aggregate(last=Max("number", default=0))["last"]
    table = ClassTable(kind=Kind.ROBOT, south=tablet.pupil)
    free = following(lead).filter(partner=None).values("pupil")
    if tablet.partner:
        table.kind, table.north = Kind.ONE_TABLET, tablet.partner
    elif waiting := unplayed.filter(kind=Kind.ROBOT, south__in=free).first():
        table.kind, table.north, number = Kind.TWO_TABLETS, waiting.south, waiting.number - 1
        waiting.delete()
    _open(lead, [table], number + 1)
    return table


def merge(duplicate: Pupil, kept: Pupil) -> None:
    """A game that has begun goes on under the name that is kept."""
    begun = ClassTable.objects.filter(Exists(_game()))
    begun.filter(south=duplicate).exclude(north=kept).update(south=kept)
    begun.filter(north=duplicate).exclude(south=kept).update(north=kept)


def _game() -> QuerySet[Attempt]:
    return Attempt.objects.filter(id=OuterRef("id"))


def _setup(kind: str) -> Setup:
    return Setup(Rules(LAYOUTS["classic"]), opponent=_OPPONENTS[kind])


def _sitters(table: ClassTable, by_pupil: dict[int, Tablet]) -> list[Tablet]:
    """The tablets that the game needs, or none unless all of them are there."""
    south, north = (by_pupil.get(one or 0) for one in (table.south_id, table.north_id))
    if table.kind == Kind.TWO_TABLETS:
        return [south, north] if south and north and not (south.partner or north.partner) else []
    is_whole = table.kind == Kind.ROBOT or table.north_id
    return [south] if south and is_whole and south.partner_id == table.north_id else []


def _meetings(lead: Lead) -> list[Meetings]:
    rounds: dict[int, set[frozenset[Hashable]]] = defaultdict(set)
    for table in lead.tables.select_related("south", "north").order_by("round"):
        if table.kind == Kind.ROBOT or len(table.pupils) == 2:
            rounds[table.round].add(frozenset((table.south, table.north)))
    return list(rounds.values())


def _on_one_tablet(
    tablets: Sequence[Tablet], order: Sequence[Pupil], earlier: Sequence[Meetings]
) -> list[ClassTable]:
    """Partners play each other first. After that South stays, and North moves on."""
    met = {pair for one_round in earlier for pair in one_round}
    staying = [one for one in tablets if frozenset(one.pupils) not in met]
    hosts = {one.pupil: one for one in tablets if one not in staying}
    was_picked = {one.partner: one.partner_picked for one in hosts.values()}
    players = [one for one in order if one in hosts or one in was_picked]
    tables = [ClassTable(kind=Kind.ONE_TABLET, south=t.pupil, north=t.partner) for t in staying]
    for pair in pair_up(players, earlier, lambda one, other: (one in hosts) != (other in hosts)):
        south, north = pair if pair[0] in hosts else pair[::-1]
        if moves := hosts[south].partner != north:
            presence.share(hosts[south], north, picked=was_picked[north])
        tables.append(
            ClassTable(kind=Kind.ONE_TABLET, south=south, north=north, has_newcomer=moves)
        )
    return tables


def _on_two_tablets(
    pupils: Sequence[Pupil], earlier: Sequence[Meetings], rng: Random
) -> list[ClassTable]:
    players: list[Pupil | None] = list(pupils)
    if len(players) % 2:
        # Anywhere, so that playing the robot says nothing about a child.
        players.insert(rng.randrange(len(players) + 1), None)
    tables = []
    for pair in pair_up(players, earlier):
        south, *north = rng.sample(people := [one for one in pair if one], len(people))
        kind = Kind.TWO_TABLETS if north else Kind.ROBOT
        tables.append(ClassTable(kind=kind, south=south, north=north[0] if north else None))
    return tables


def _open(lead: Lead, tables: Sequence[ClassTable], first_number: int) -> None:
    for number, table in enumerate(tables, first_number):
        table.lead, table.round, table.number = lead, lead.round, number
    apart = [table for table in tables if table.kind == Kind.TWO_TABLETS]
    pairs = [(table.pupils[0].learner_id, table.pupils[1].learner_id) for table in apart]
    codes = friends.open_for_pairs(pairs, _setup(Kind.TWO_TABLETS))
    for table, code in zip(apart, codes, strict=True):
        table.code = code
    ClassTable.objects.bulk_create(tables)
