from django.urls import include, path

urlpatterns = [
    path("", include("speedsite.board.urls")),
    path("", include("tutorial.pages.urls")),
    path("learn/", include("tutorial.lessons.urls")),
    path("puzzles/", include("puzzles.urls")),
    path("practice/", include("tutorial.practice.urls")),
    path("", include("tutorial.classroom.urls")),
]

handler400 = "speedsite.errors.bad_request"
handler403 = "speedsite.errors.forbidden"
handler404 = "speedsite.errors.not_found"
handler500 = "speedsite.errors.server_error"
