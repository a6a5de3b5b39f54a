import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "speedsite.settings")
application = get_wsgi_application()

from tutorial.classroom.expiry import keep_expiring  # noqa: E402  (models need Django set up)

keep_expiring()
