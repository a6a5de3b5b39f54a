from django.urls import URLPattern, path

from tutorial.games import match_page, reviews, views


def routes(taught_at: reviews.AddressOfRule) -> list[URLPattern]:
    """The lessons lie above the games, so the coach is told where each rule is taught."""
    return [
        path("", views.practice, name="practice"),
        path("setup/", views.setup, name="setup"),
        path("review/<uuid:attempt_id>/", reviews.review, {"taught_at": taught_at}, name="review"),
        path("review/<uuid:attempt_id>/replay/", reviews.replay, name="round-replay"),
        path("match/<uuid:match_id>/", match_page.show, name="match"),
    ]
