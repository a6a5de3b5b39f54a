"""A page that an upgrade finds open keeps its old styles and scripts, so it gets no new markup."""

from hashlib import blake2s
from importlib.metadata import version

from django.conf import settings
from django.http import HttpRequest


def _fingerprint() -> str:
    """The same on every server that has these files, with or without a new version number."""
    digest = blake2s(version("speedsite").encode(), digest_size=3)
    for folder in ("static", "templates"):
        for path in sorted((settings.ASSETS / folder).rglob("[!.]*.*")):
            digest.update(path.read_bytes())
    return digest.hexdigest()


# Read at the start, because an upgrade replaces the files under a running server.
_RELEASE = _fingerprint()


def release() -> str:
    return _RELEASE


def is_from_another_release(request: HttpRequest) -> bool:
    """A script that shows what it is sent names its page's release. A plain form does not."""
    return bool(request.META.get("HTTP_RELEASE", _RELEASE) != _RELEASE)
