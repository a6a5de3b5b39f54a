from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


def confirm(
    request: HttpRequest, question: str, detail: str, yes: str, no_url: str
) -> HttpResponse:
    """A page that posts back to its own address, for what cannot be undone."""
    context = {"title": question, "detail": detail, "yes": yes, "no_url": no_url}
    return render(request, "confirm.html", context)
