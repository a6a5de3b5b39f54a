from django.urls import path

from puzzles.sprint import views

urlpatterns = [
    path("", views.sprint, name="sprint"),
    path("<code>/", views.sprint, name="sprint"),
    path("run/<uuid:attempt_id>/", views.result, name="sprint-run"),
    path("run/<uuid:attempt_id>/share/", views.share, name="sprint-share"),
    path("run/<uuid:attempt_id>/miss/<int:number>/", views.miss, name="sprint-miss"),
]
