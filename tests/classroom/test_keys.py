import re
from hashlib import sha256

import pytest
from django.apps import apps
from django.test import Client

from tests.support.forms import fill
from tests.support.player import Player, text_of
from tutorial.classroom.expiry import expire
from tutorial.classroom.models import Classroom, HeldKey


def whole_database():
    return str([list(model.objects.values()) for model in apps.get_models()])


def opens(key):
    return Client().post("/teach/key/", {"key": key}).status_code == 302


def header_bytes(response):
    return len(response.serialize_headers()) + len(response.cookies.output())


def test_the_key_is_a_code_in_a_password_field_and_in_no_address(teacher):
    key = teacher.private_key
    assert re.fullmatch(r"([0-9a-f]{4}-){7}[0-9a-f]{4}", key) and teacher.html.count(key) == 1
    field = teacher.page.select_one("#private-key")
    assert (field["type"], field["autocomplete"]) == ("password", "new-password")
    assert field.find_parent("form").select_one("[autocomplete=username]")["value"]
    assert "Save your private key" in teacher.text
    assert "no-store" in teacher.response["Cache-Control"]
    saved = teacher.client.get(f"{teacher.class_page}key.txt").content.decode()
    assert key in saved.splitlines() and "#" not in saved


@pytest.mark.parametrize(
    "written",
    ["{key}", " {key}\n", "Our code: {key}. Thanks", "http://testserver/teach/key/#{bare}"],
)
def test_the_code_or_a_saved_link_lets_a_co_teacher_in(teacher, written):
    key, co_teacher = teacher.private_key, Player()
    typed = written.format(key=key, bare=key.replace("-", ""))
    fill(co_teacher, "/teach/key/", "Open", key=typed).send()
    assert "Monday" in co_teacher.open("/teach/").text


def test_a_key_whose_groups_look_like_a_class_code_can_be_saved_and_used(teacher, monkeypatch):
    monkeypatch.setattr(
        "tutorial.classroom.teachers.keys.new_key", lambda: "01ab3467cdf9" + "5e" * 10
    )
    fill(teacher, f"{teacher.class_page}replace-key/", "Replace").send()
    assert fill(teacher, teacher.class_page, "I have saved it").send().status_code == 302
    assert opens("01ab-3467-cdf9-5e5e-5e5e-5e5e-5e5e-5e5e")


@pytest.mark.parametrize("line_break", ["\n", " ", ""])
def test_the_whole_saved_file_can_be_pasted(teacher, line_break):
    saved = teacher.client.get(f"{teacher.class_page}key.txt").content.decode()
    assert opens(saved.replace("\n", line_break))


def test_nothing_in_the_database_opens_a_class(teacher):
    fill(teacher, f"{teacher.class_page}replace-key/", "Replace").send()
    fill(teacher, teacher.class_page, "I have saved it").send()
    stored = whole_database()
    assert teacher.private_key.replace("-", "") not in stored.replace("-", "")
    found = re.findall(r"[0-9a-f]{32,}", stored)
    assert len(found) >= 7
    for digits in found:
        reader = Client()
        reader.cookies.load({"keyring": digits, "teacher": digits})
        assert reader.get(teacher.class_page).status_code == 403 and not opens(digits)


def test_the_old_key_holds_until_the_new_one_has_been_shown_and_sent_back(teacher, client):
    old, page = teacher.private_key, f"{teacher.class_page}replace-key/"
    client.post("/teach/key/", {"key": old})
    form = fill(teacher, page, "Replace")
    new = form.fields["key"][0]
    assert teacher.client.post(page).status_code == 409
    assert fill(teacher, page, "Replace", key="0" * 32).send().status_code == 409
    assert opens(old) and not opens(new)
    form.send()
    assert opens(new) and not opens(old) and teacher.private_key == new
    assert client.get(teacher.link_page).status_code == 403
    expire()
    assert HeldKey.objects.exclude(key_hash=Classroom.objects.get().key_hash).count() == 0
    assert teacher.private_key == new


def test_saving_an_old_key_does_not_count_as_saving_its_replacement(teacher):
    old_tab = fill(teacher, teacher.class_page, "I have saved it")
    fill(teacher, f"{teacher.class_page}replace-key/", "Replace").send()
    assert old_tab.send().status_code == 409 and not Classroom.objects.get().key_saved


def test_sign_out_asks_about_each_unsaved_key_even_one_made_since_it_asked(teacher):
    asking = fill(teacher, "/teach/", "Sign out").send().url
    anyway = fill(teacher, asking, "Sign out anyway")
    assert "Save the key for “My class”" in teacher.text
    teacher.make_link(title="Tuesday", audience="none")
    assert "Save the key for “Tuesday”" in teacher.open(anyway.send().url).text
    done = fill(teacher, asking, "Sign out anyway").send()
    assert "You are signed out" in teacher.open(done.url).text
    assert teacher.client.get(teacher.link_page).status_code == 403


def test_sign_out_with_every_key_saved_is_one_press_and_ends_a_copied_cookie_too(teacher, client):
    key = teacher.private_key
    fill(teacher, teacher.class_page, "I have saved it").send()
    client.cookies["keyring"] = teacher.client.cookies["keyring"].value
    fill(teacher, "/teach/", "Sign out").send()
    assert not HeldKey.objects.exists()
    fill(teacher, "/teach/key/", "Open", key=key).send()
    assert "Monday" in teacher.open("/teach/").text
    assert "needs its teacher's private key" in text_of(client.get(teacher.link_page))


def test_a_browser_holds_150_classes_with_no_more_header_than_for_one(teacher):
    first, for_one = teacher.private_key, header_bytes(teacher.response)
    for _class in range(149):
        teacher.make_link(item="/learn/aces/")
    assert len(teacher.open("/teach/").page.select('h2 a[href*="/class/"]')) == 150
    assert teacher.private_key == first and header_bytes(teacher.response) == for_one < 1500


def test_a_full_cookie_of_release_0_1_moves_to_the_keyring_though_an_answer_is_lost(db):
    loose = [f"{number:032x}" for number in range(100)]
    for key in loose:
        last = Classroom.objects.create(name="Owls", key_hash=sha256(key.encode()).hexdigest())
    teacher = Player()
    for _answer_lost in range(2):
        teacher.client.cookies["teacher"] = ".".join(loose)
        assert teacher.open("/teach/").text.count("Owls") == 100
        assert header_bytes(teacher.response) < 1500
    assert teacher.client.cookies["teacher"].value == ""
    assert teacher.open("/teach/").text.count("Owls") == 100
    shown = teacher.open(last.get_absolute_url()).page.select_one("#private-key")["value"]
    assert shown.replace("-", "") == loose[-1]
