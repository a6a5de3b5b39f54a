"""Teachers' keys, and the classes that they open. A class has only its key's hash."""

import re
import secrets
from datetime import timedelta
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db import connection
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from speedsite.learners.codes import plain
from speedsite.learners.visitor import Request
from tutorial.classroom.models import Classroom, Link
from tutorial.classroom.teachers.keyring import Keyring, hashed

COOKIE = "keyring"
LOOSE_COOKIE = "teacher"
"""Where release 0.1 kept the keys themselves."""
KEY = re.compile(r"[0-9a-f]{32}")
_TYPED_KEY = re.compile(r"(?:[0-9a-f]\W{0,3}){31}[0-9a-f](?!-?\w)")


def new_key() -> str:
    return secrets.token_hex(16)


def read_key(typed: str) -> str:
    """The key alone, out of its groups, a saved link or the whole saved file. Else nothing."""
    found = _TYPED_KEY.search(plain(typed).lower())
    return re.sub(r"\W", "", found[0]) if found else ""


def keyring(request: Request) -> Keyring:
    """This browser's, or a new one. Asking renews the cookie and stops caching.

    A page that leads to a key asks first, so that the key cannot be lost with the form's answer.
    """
    request.visitor.make_personal()
    cookies = request.visitor.cookies
    ring = Keyring.read(cookies.get(COOKIE, request.COOKIES.get(COOKIE, ""))) or Keyring.new()
    cookies[COOKIE] = ring.secret
    return ring


def drop_keys(request: Request) -> None:
    keyring(request).held.delete()
    request.visitor.cookies |= {COOKIE: Keyring.new().secret, LOOSE_COOKIE: ""}


def classes_of(request: Request) -> QuerySet[Classroom]:
    request.visitor.make_personal()
    loose = _loose_keys(request)
    if not loose and COOKIE not in request.COOKIES:
        return Classroom.objects.none()
    ring, cookies = keyring(request), request.visitor.cookies
    # Loose keys move to the keyring only once the browser has shown that it has one.
    if loose and ring.secret == request.COOKIES.get(COOKIE) and LOOSE_COOKIE not in cookies:
        good = Classroom.objects.filter(key_hash__in=loose).values_list("key_hash", flat=True)
        ring.add(*(loose[one] for one in good))
        cookies[LOOSE_COOKIE] = ""
    held = Q(key_hash__in=ring.held.values("key_hash")) | Q(key_hash__in=loose)
    return Classroom.objects.filter(held).order_by("-last_used")


def key_of(request: Request, classroom: Classroom) -> str:
    key = _loose_keys(request).get(classroom.key_hash) or keyring(request).key(classroom.key_hash)
    if key is None:
        raise _private()
    return key


def own_class(request: Request, class_id: UUID) -> Classroom:
    """In a post's transaction, the class is locked before it is read."""
    if _is_changing(request):
        Classroom.lock(id=class_id)
    return _in_use(classes_of(request).filter(id=class_id).first())


def own_link(request: Request, code: str) -> Link:
    """In a post's transaction, the link's class is locked before either is read."""
    if _is_changing(request):
        Classroom.lock(links=code)
    links = Link.objects.filter(classroom__in=classes_of(request))
    link = links.select_related("classroom").filter(code=code).first()
    if link is None:
        raise _private()
    _in_use(link.classroom)
    return link


def _loose_keys(request: Request) -> dict[str, str]:
    return {hashed(key): key for key in KEY.findall(request.COOKIES.get(LOOSE_COOKIE, ""))}


def _is_changing(request: Request) -> bool:
    return request.method == "POST" and connection.in_atomic_block


def _in_use(classroom: Classroom | None) -> Classroom:
    if classroom is None:
        raise _private()
    if classroom.last_used < timezone.now() - timedelta(days=1):
        Classroom.objects.filter(id=classroom.id).update(last_used=timezone.now())
    return classroom


def _private() -> PermissionDenied:
    return PermissionDenied(
        _("This page was deleted, or needs its teacher's private key. See “For teachers” below.")
    )
