from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from speedsite.languages.direction import isolated


def confirm(
    request: HttpRequest, question: str, detail: str, yes: str, no_url: str
) -> HttpResponse:
    """A page that posts back to its own address, for what cannot be undone."""
    context = {"title": question, "detail": detail, "yes": yes, "no_url": no_url}
    return render(request, "confirm.html", context)


def confirm_deleting(request: HttpRequest, what: object, detail: str, no_url: str) -> HttpResponse:
    # Translators: the title is that of a class or a lesson link.
    question = _("Delete “%(title)s”?") % {"title": isolated(what)}
    return confirm(request, question, detail, _("Delete"), no_url)
