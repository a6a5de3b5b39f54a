"""Any form may be sent twice, late, or at the same time as another. It counts once.

Django masks the CSRF token afresh for each page, so the token, the address and the fields together
name one sending of one form.
"""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar
from uuid import UUID, uuid4

from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.crypto import salted_hmac

from speedsite.web.models import Receipt

Arguments = ParamSpec("Arguments")
AnyRequest = TypeVar("AnyRequest", bound=HttpRequest)
View = Callable[Concatenate[AnyRequest, Arguments], HttpResponse]


def once(view: View[AnyRequest, Arguments]) -> View[AnyRequest, Arguments]:
    """Runs a post in one transaction, which is kept only if the view answers with a redirect.

    A repeat gets the same redirect without running the view. So set cookies outside the view,
    because the first answer may have been lost; and do slow work outside it, because it holds
    SQLite's write lock.
    """

    @wraps(view)
    def counted(
        request: AnyRequest, /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> HttpResponse:
        if request.method != "POST":
            return view(request, *args, **kwargs)
        with transaction.atomic():
            # A twin that is under way makes this wait, until it is either kept or undone.
            receipt, is_first = Receipt.objects.get_or_create(
                fingerprint=_digest("receipt", _sending(request))
            )
            if not is_first:
                return HttpResponseRedirect(receipt.led_to)
            response = view(request, *args, **kwargs)
            if isinstance(response, HttpResponseRedirect):
                receipt.led_to = response.url
                receipt.save(update_fields=["led_to"])
            else:
                transaction.set_rollback(True)
            return response

    return counted


def new_id_for(request: HttpRequest) -> UUID:
    """A secret id that is the same each time this form is sent. Its receipt does not reveal it."""
    return UUID(_digest("id", _sending(request))[:32])


def stamp(*shown: object) -> str:
    """For a form's hidden `stamp` field: stands for what the page showed, without revealing it."""
    return _digest("stamp", shown)[:32]


def is_stale(request: HttpRequest, *now: object) -> bool:
    """Whether things have changed since the form was given its `stamp`."""
    return request.POST.get("stamp", stamp(*now)) != stamp(*now)


def _sending(request: HttpRequest) -> object:
    token = request.POST.get("csrfmiddlewaretoken")
    # A token that came from no page cannot tell a repeat from a new wish.
    if not token or token == request.META.get("CSRF_COOKIE"):
        return vars(request).setdefault("sending", uuid4())
    return request.get_full_path(), sorted(request.POST.lists())


def _digest(purpose: str, value: object) -> str:
    return salted_hmac(f"once {purpose}", ascii(value), algorithm="sha256").hexdigest()
