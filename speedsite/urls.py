from django.urls import include, path

from speedsite.languages.views import languages
from speedsite.web.server.health import health
from tutorial.classroom.visitors.languages import choose_for_pupil
from tutorial.games.urls import routes as game_routes
from tutorial.lessons.keys import step_teaching

urlpatterns = [
    path("healthz", health, name="health"),
    path("languages/", languages, {"choose_for_pupil": choose_for_pupil}, name="languages"),
    path("", include("speedsite.board.urls")),
    path("", include("tutorial.pages.urls")),
    path("learn/", include("tutorial.lessons.urls")),
    path("drill/", include("puzzles.drill.urls")),
    path("puzzles/", include("puzzles.urls")),
    path("", include(game_routes(lambda rule: step_teaching(rule).url))),
    path("", include("tutorial.classroom.urls")),
]

handler400 = "speedsite.web.server.errors.bad_request"
handler403 = "speedsite.web.server.errors.forbidden"
handler404 = "speedsite.web.server.errors.not_found"
handler500 = "speedsite.web.server.errors.server_error"
