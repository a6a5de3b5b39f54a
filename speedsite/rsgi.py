"""What `speedsite serve` runs in each worker."""

import gc

from django.urls import get_resolver

from speedsite.languages.offered import browsers_language, locale_of
from speedsite.web.front import Front
from speedsite.wsgi import application as django

# Loading the views now registers their sources of news, and spares the first visitor the wait.
_ROUTES = get_resolver().url_patterns
# A full collection would otherwise look through all this code, and stop every request for 80 ms.
gc.freeze()

application = Front(django, lambda accepted: locale_of(browsers_language(accepted)))
