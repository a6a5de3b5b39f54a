import calendar
from datetime import timedelta
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import formats, timezone
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt

from puzzles.activity import Puzzle, PuzzleMemo
from puzzles.daily import FIRST_DAY, daily_at, published_day
from puzzles.ladder import RUNGS
from puzzles.positions import FIELDS, PositionError, from_query, read_position
from puzzles.record import Record, today_context
from puzzles.replay import chain_frames
from puzzles.themes import Theme
from puzzles.training import current_puzzle
from speedsite.attempts.activity import Action
from speedsite.attempts.models import Result
from speedsite.attempts.store import act_and_save
from speedsite.board.render import board_page
from speedsite.board.replay import own_attempt, replay_context
from speedsite.board.words import card_name, card_sign
from speedsite.learners.identity import owner_id, read_uuid
from speedsite.rules.cards import DECK
from speedsite.rules.moves import Play
from speedsite.rules.notation import read_move
from speedsite.web.addresses import public_address
from speedsite.web.refusals import RefusedError, require_own_origin
from speedsite.web.requests import Request
from speedsite.web.time_zones import OFFSET_COOKIE

MOST_MISSES_SHOWN = 24


def index(request: HttpRequest) -> HttpResponse:
    record = Record(owner_id(request))
    context = {"title": _("Puzzles"), "record": record, "themes": Theme, "rungs": len(RUNGS)}
    context |= {"rung": int(record.heights[-1])}
    return render(request, "puzzles/index.html", context | today_context(record))


def today(request: HttpRequest) -> HttpResponse:
    day = timezone.localdate()
    unsolved = [one.puzzle for one in Record(owner_id(request)).day(day) if not one.stars]
    if not unsolved:
        return redirect("day", day)
    if OFFSET_COOKIE in request.COOKIES:
        return redirect(unsolved[0].url)
    # The time zone is not known yet. The page's script reloads it if the date is another there.
    return board_page(request, unsolved[0], "puzzles/puzzle.html", today=day)


def daily(request: HttpRequest, day: str, level: str) -> HttpResponse:
    return board_page(request, daily_at(day, level), "puzzles/puzzle.html")


def day(request: HttpRequest, day: str) -> HttpResponse:
    shown = published_day(day)
    record = Record(owner_id(request))
    dailies = record.day(shown)
    title = _("Speed puzzles for %s") % formats.date_format(shown, "j F Y")
    lines = [one.result_line for one in dailies if one.first]
    address = public_address(request, reverse("day", args=[shown]))
    context = {
        "title": title,
        "day": shown,
        "dailies": dailies,
        "streak": record.streak(timezone.localdate()),
        "result": "\n".join([title, *lines, address.url]) if lines else "",
        "address": address,
    }
    return render(request, "puzzles/day.html", context)


def archive(request: HttpRequest, month: str = "") -> HttpResponse:
    today = timezone.localdate()
    first = published_day(f"{month}-01") if month else today.replace(day=1)
    solved = Record(owner_id(request)).solved_days
    weeks = [
        [(one, one <= today, solved.get(one)) if one.month == first.month else None for one in week]
        for week in calendar.Calendar().monthdatescalendar(first.year, first.month)
    ]
    earlier, later = first - timedelta(days=1), (first + timedelta(days=31)).replace(day=1)
    context = {
        "title": _("Puzzle archive"),
        "today": today,
        "month": first,
        "weeks": weeks,
        "weekdays": [first - timedelta(days=first.weekday() - index) for index in range(7)],
        "earlier": earlier if earlier >= FIRST_DAY else None,
        "later": later if later <= today else None,
    }
    return render(request, "puzzles/archive.html", context)


def training(request: HttpRequest) -> HttpResponse:
    theme = request.GET.get("theme", "").strip().lower()
    if theme and theme not in Theme.values:
        raise RefusedError(400, _("The theme must be one of: %s.") % ", ".join(Theme.values))
    puzzle = current_puzzle(
        owner_id(request),
        Theme(theme) if theme else None,
        wanted=read_uuid(request.GET.get("attempt", "")),
        after=read_uuid(request.GET.get("after", "")),
    )
    return board_page(request, puzzle, "puzzles/puzzle.html")


def misses(request: HttpRequest) -> HttpResponse:
    shown = []
    for miss in Record(owner_id(request)).misses[:MOST_MISSES_SHOWN]:
        puzzle = Puzzle(from_query(miss.memo.position))
        shown.append((puzzle, puzzle.link("", after=miss.id.hex), miss.started_at))
    return render(request, "puzzles/misses.html", {"title": _("My misses"), "misses": shown})


def position(request: Request) -> HttpResponse:
    try:
        puzzle = Puzzle(read_position(request.GET.dict()))
    except PositionError:
        return editor(request, status=400)
    return board_page(request, puzzle, "puzzles/puzzle.html")


def editor(request: Request, status: int = 200) -> HttpResponse:
    typed = {name: request.GET.get(name, "") for name in FIELDS}
    context: dict[str, object] = {"title": _("Puzzle editor"), "typed": typed}
    if any(typed.values()) or status != 200:
        try:
            puzzle = Puzzle(read_position(typed))
            context |= {"puzzle": puzzle, "table": puzzle.seen(puzzle.position.table)}
            context |= {"address": public_address(request, puzzle.url)}
        except PositionError as error:
            context["fault"] = str(error)
    if request.htmx:
        return render(request, "puzzles/editor.html#verdict", context, status=status)
    context["deck"] = [(card, card_sign(card), card_name(card)) for card in DECK]
    return render(request, "puzzles/editor.html", context, status=status)


@csrf_exempt
def replay(request: HttpRequest, attempt_id: UUID) -> HttpResponse:
    if request.method == "POST":
        require_own_origin(request)
    puzzle, attempt = own_attempt(request, attempt_id, Puzzle)
    if not attempt.result:
        return redirect(puzzle.link(attempt.assignment, attempt=attempt.id.hex))
    if request.method == "POST":
        act_and_save(puzzle, attempt, Action("reveal", id="reveal"))
        return redirect(reverse("puzzle-replay", args=[attempt.id], query={"chain": "best"}))
    memo = attempt.memo_as(PuzzleMemo)
    may_see_best = memo.revealed or attempt.result == Result.WON
    shows_best = may_see_best and request.GET.get("chain") == "best"
    if shows_best:
        chain = puzzle.position.best_chain()
    else:
        chain = [move for move in map(read_move, memo.chain) if isinstance(move, Play)]
    context = replay_context(
        request, chain_frames(puzzle, chain, judged=may_see_best), puzzle.seen
    ) | {
        "activity": puzzle,
        "back": puzzle.link(attempt.assignment, attempt=attempt.id.hex),
        "may_see_best": may_see_best,
        "shows_best": shows_best,
        "with_wheel": True,
    }
    return render(request, "puzzles/replay.html", context)
