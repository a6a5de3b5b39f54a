from django.urls import path

from tutorial.pages import home_screen, public, views

urlpatterns = [
    path("", views.home, name="home"),
    path("rules/", views.rules, {"name": "rules"}, name="rules"),
    path("rules/card/", views.rules, {"name": "rules_card"}, name="rules-card"),
    path("pairs/", views.rules, {"name": "pairs"}, name="pairs"),
    path("progress/", views.progress, name="progress"),
    path("progress/delete/", views.forget_me, name="forget-me"),
    path("privacy/", views.privacy, name="privacy"),
    path("robots.txt", public.robots, name="robots"),
    path("sitemap.xml", public.sitemap, name="sitemap"),
    path("manifest.webmanifest", home_screen.manifest, name="manifest"),
    path("apple-touch-icon.png", home_screen.touch_icon, name="touch-icon"),
]
