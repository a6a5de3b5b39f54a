"""Teachers' keys. The database has only their hashes; a browser keeps its keys in a cookie."""

import re
import secrets
from datetime import timedelta
from hashlib import sha256
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from speedsite.learners.identity import learner_id, visitor
from tutorial.classroom.models import Classroom, Link

COOKIE = "teacher"
MOST_KEYS = 100
KEY = re.compile(r"[0-9a-f]{32}")


def new_key() -> str:
    return secrets.token_hex(16)


def hashed(key: str) -> str:
    return sha256(key.encode()).hexdigest()


def held_keys(request: HttpRequest) -> dict[str, str]:
    """This browser's keys, by their hashes. Asking renews the cookie and stops caching."""
    learner_id(request)
    cookies = visitor(request).cookies
    keys = KEY.findall(cookies.get(COOKIE, request.COOKIES.get(COOKIE, "")))[:MOST_KEYS]
    if keys:
        cookies[COOKIE] = ".".join(keys)
    return {hashed(key): key for key in keys}


def hold(request: HttpRequest, key: str) -> None:
    held = held_keys(request)
    still_good = (held[one] for one in classes_of(request).values_list("key_hash", flat=True))
    visitor(request).cookies[COOKIE] = ".".join(list(dict.fromkeys((key, *still_good)))[:MOST_KEYS])


def drop_keys(request: HttpRequest) -> None:
    learner_id(request)
    visitor(request).cookies[COOKIE] = ""


def classes_of(request: HttpRequest) -> QuerySet[Classroom]:
    return Classroom.objects.filter(key_hash__in=held_keys(request)).order_by("-last_used")


def own_class(request: HttpRequest, class_id: UUID) -> Classroom:
    return _in_use(classes_of(request).filter(id=class_id).first())


def own_link(request: HttpRequest, code: str) -> Link:
    links = Link.objects.filter(classroom__key_hash__in=held_keys(request))
    link = links.select_related("classroom").filter(code=code).first()
    if link is None:
        raise _private()
    _in_use(link.classroom)
    return link


def _in_use(classroom: Classroom | None) -> Classroom:
    if classroom is None:
        raise _private()
    if classroom.last_used < timezone.now() - timedelta(days=1):
        Classroom.objects.filter(id=classroom.id).update(last_used=timezone.now())
    return classroom


def _private() -> PermissionDenied:
    return PermissionDenied(
        _("This page is for the class's teacher. Open your private link first.")
    )
