"""What `speedsite serve` runs in each worker."""

from speedsite.languages.offered import browsers_language, locale_of
from speedsite.warming import warm_up
from speedsite.web.server.front import Front
from speedsite.web.server.lanes import Lanes
from speedsite.wsgi import application as django

warm_up()
application = Front(Lanes(django), lambda asked: locale_of(browsers_language(asked)))
