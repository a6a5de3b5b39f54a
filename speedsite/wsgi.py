import os

import django

from speedsite.web.server.handler import GuardedHandler

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "speedsite.settings")
django.setup(set_prefix=False)
application = GuardedHandler()
