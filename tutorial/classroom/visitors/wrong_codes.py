"""Why a code opens nothing, where we can tell."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from speedsite.languages.direction import isolated
from speedsite.learners import codes
from speedsite.learners.models import Reason, Retired, hash_code
from tutorial.classroom.models import LINK_CODE_LENGTH


def code_fault(code: str) -> str:
    retired = Retired.objects.filter(code_hash=hash_code(code)).first()
    if retired is None:
        return _shape_fault(code)
    if retired.reason == Reason.MERGED:
        # Translators: The slip is a piece of paper with the pupil's code.
        return _("Your teacher has joined up your two names. Use your other slip, or ask for it.")
    return retired.message


def _shape_fault(code: str) -> str:
    if strays := [letter for letter in code if letter not in codes.ALPHABET]:
        fault = _("Codes never have “%(letter)s” in them. Look at that one again.")
        return fault % {"letter": isolated(strays[0])}
    if len(code) in (LINK_CODE_LENGTH, codes.PERSONAL_LENGTH):
        return ""
    lengths = ngettext(
        "A class code has 8 letters and numbers, and a personal code has 15. That has %(count)d.",
        "A class code has 8 letters and numbers, and a personal code has 15. That has %(count)d.",
        len(code),
    )
    return lengths % {"count": len(code)}
