"""The settings of `runserver`, and of no other command."""

from speedsite.settings import *  # noqa: F403

DEBUG = True
# Styles and scripts are served as they are written, straight from the checkout.
STORAGES = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
STATIC_ROOT = None  # type: ignore[assignment]
