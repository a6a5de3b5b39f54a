"""What `speedsite serve` runs in each worker."""

from django.urls import get_resolver

from speedsite.languages.offered import browsers_language, locale_of
from speedsite.web.front import Front
from speedsite.wsgi import application as django

# Loading the views now registers their sources of news, and spares the first visitor the wait.
_ROUTES = get_resolver().url_patterns

application = Front(django, lambda accepted: locale_of(browsers_language(accepted)))
