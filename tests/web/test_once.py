from datetime import timedelta

import pytest
from django.http import HttpResponse, HttpResponseRedirect
from django.utils import timezone

from speedsite.learners.models import Learner
from speedsite.web.guards.once import is_stale, new_id_for, once, stamp
from speedsite.web.models import Receipt
from tutorial.classroom.expiry import expire

pytestmark = pytest.mark.django_db


@once
def add_learner(request, status=302):
    Learner.objects.create()
    if status != 302:
        return HttpResponse(status=status)
    return HttpResponseRedirect(f"/{Learner.objects.count()}/")


@pytest.fixture
def sent(rf):
    return lambda token="one page", to="/", **form: rf.post(
        to, {"csrfmiddlewaretoken": token, **form}
    )


def test_a_repeat_changes_nothing_and_leads_where_the_first_did(sent):
    forms = [sent(), sent(), sent("another page"), sent(count=2), sent(to="/else/"), sent()]
    assert [add_learner(form).url for form in forms] == ["/1/", "/1/", "/2/", "/3/", "/4/", "/1/"]


def test_a_refused_form_is_undone_and_may_be_sent_again(sent):
    assert add_learner(sent(), 409).status_code == 409
    assert add_learner(sent()).url == "/1/"


def test_a_forms_new_id_is_the_same_each_time_and_is_not_in_its_receipt(sent):
    add_learner(sent(key="hush"))
    made = new_id_for(sent(key="hush"))
    assert made == new_id_for(sent(key="hush")) != new_id_for(sent("another page", key="hush"))
    stored = str(Receipt.objects.values().get())
    assert not any(secret in stored for secret in (made.hex, "hush", "one page"))


def test_a_form_is_stale_once_what_it_showed_has_changed(sent):
    form = sent(stamp=stamp("Owls", True))
    assert not is_stale(form, "Owls", True) and is_stale(form, "Owls", False)


@pytest.mark.parametrize(("days", "left"), [(29, 1), (31, 0)])
def test_a_receipt_is_kept_for_thirty_days(sent, days, left):
    add_learner(sent())
    Receipt.objects.update(made_at=timezone.now() - timedelta(days=days))
    expire()
    assert Receipt.objects.count() == left
