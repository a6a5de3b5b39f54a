from django.urls import URLPattern, URLResolver, include, path

from tutorial.games.review import views as reviews
from tutorial.games.views import art, match, practice
from tutorial.games.views import two_people as pairs


def routes(taught_at: reviews.AddressOfRule) -> list[URLPattern | URLResolver]:
    """The lessons lie above the games, so the coach is told where each rule is taught."""
    games = [
        path("", practice.practice, name="practice"),
        path("setup/", practice.setup, name="setup"),
        path("review/<uuid:attempt_id>/", reviews.review, {"taught_at": taught_at}, name="review"),
        path("review/<uuid:attempt_id>/replay/", reviews.replay, name="round-replay"),
        path("match/<uuid:match_id>/", match.show, name="match"),
    ]
    return [
        path("art/<slug:release>/<slug:drawing>.svg", art.robot, name="robot"),
        path("games/", practice.opponents, name="opponents"),
        path("practice/", include(games)),
        path("together/", pairs.together, name="together"),
        path("friend/", pairs.host, name="friend"),
        path("friend/<str:code>/", pairs.table_page, name="table"),
        path("friend/<str:code>/guest/", pairs.guest, name="guest"),
        path("friend/<str:code>/seat/", pairs.other_seat, name="seat"),
        path("friend/<str:code>/presence/", pairs.presence, name="presence"),
    ]
