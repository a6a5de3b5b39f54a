from django.urls import path

from tutorial.games import views

urlpatterns = [
    path("", views.practice, name="practice"),
    path("setup/", views.setup, name="setup"),
    path("review/<uuid:attempt_id>/", views.review, name="review"),
    path("review/<uuid:attempt_id>/replay/", views.replay, name="round-replay"),
]
