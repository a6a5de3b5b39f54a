from django.urls import include, path

from puzzles import views
from puzzles.editor.views import editor

urlpatterns = [
    path("", views.index, name="puzzles"),
    path("daily/", views.today, name="today"),
    path("daily/<slug:day>/", views.day, name="day"),
    path("daily/<slug:day>/<slug:level>/", views.daily, name="daily"),
    path("archive/", views.archive, name="archive"),
    path("archive/<slug:month>/", views.archive, name="archive"),
    path("training/", views.training, name="training"),
    path("sprint/", include("puzzles.sprint.urls")),
    path("misses/", views.misses, name="misses"),
    path("position/", views.position, name="position"),
    path("editor/", editor, name="editor"),
    path("replay/<uuid:attempt_id>/", views.replay, name="puzzle-replay"),
]
