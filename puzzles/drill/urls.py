from django.urls import path

from puzzles.drill import views

urlpatterns = [
    path("", views.drill, name="drill"),
    path("replay/<uuid:attempt_id>/", views.replay, name="drill-replay"),
]
