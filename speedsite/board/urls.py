from django.urls import path

from speedsite.board import views

urlpatterns = [
    path("play/", views.play, name="play"),
    path("play/news/", views.news, name="news"),
    path("art/<slug:digest>.svg", views.art, name="art"),
]
