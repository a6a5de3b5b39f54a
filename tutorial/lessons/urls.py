from django.urls import path

from tutorial.lessons import views

urlpatterns = [
    path("", views.course, name="course"),
    path("finish/", views.finish, name="finish"),
    path("certificate/", views.certificate, name="certificate"),
    path("<slug:lesson>/", views.step, name="lesson"),
    path("<slug:lesson>/<slug:step>/", views.step, name="step"),
]
