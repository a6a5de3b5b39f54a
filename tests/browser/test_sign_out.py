import shutil

from playwright.sync_api import expect

from tests.support.browser import LAPTOP, Board, slow_network


def make_a_class(page, site=""):
    page.goto(f"{site}/teach/new/?plan=first-lesson")
    page.get_by_label("Title").fill("Monday")
    page.get_by_role("button", name="Make the link").click()
    return page.locator("#private-key").input_value()


def sign_out(page, site=""):
    page.goto(f"{site}/teach/")
    page.get_by_role("button", name="Sign out").click()
    page.get_by_role("button", name="Sign out anyway").click()
    expect(page.get_by_text("You are signed out")).to_be_visible()


def test_the_key_is_in_none_of_the_browsers_files(browser, server, tmp_path):
    profile = browser.browser_type.launch_persistent_context(
        tmp_path, executable_path=shutil.which("chromium"), args=["--no-proxy-server"]
    )
    page = profile.new_page()
    key = make_a_class(page, server.url)
    sign_out(page, server.url)
    page.get_by_role("link", name="Open a class with its key").click()
    page.get_by_label("Your private key").fill(key)
    page.get_by_role("button", name="Open").click()
    expect(page.get_by_role("link", name="Monday")).to_be_visible()
    sign_out(page, server.url)
    profile.close()
    kept = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert b"/teach/key/" in kept
    for written in (key, key.replace("-", "")):
        assert written.encode() not in kept and written.encode("utf-16-le") not in kept


def test_sign_out_clears_other_tabs_and_back(visit):
    page = visit("/", LAPTOP)
    make_a_class(page)
    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    expect(other_tab.locator("#private-key")).to_be_attached()
    sign_out(page)
    expect(other_tab.get_by_text("needs its teacher's private key")).to_be_visible()
    for _page in range(3):
        page.go_back()
        expect(page.get_by_text("Monday")).to_have_count(0)
    expect(page.get_by_text("needs its teacher's private key")).to_be_visible()


def test_a_page_kept_for_back_is_emptied_then_asked_for_again(visit):
    """Chromium keeps no such page, so the events that Safari would send are sent by hand."""
    page = visit("/", LAPTOP)
    make_a_class(page)
    send = "(name) => dispatchEvent(new PageTransitionEvent(name, {persisted: true}))"
    page.evaluate(send, "pagehide")
    assert page.locator("body").inner_html() == ""
    page.context.clear_cookies()
    page.evaluate(send, "pageshow")
    expect(page.get_by_text("needs its teacher's private key")).to_be_visible()


def test_pressing_replace_twice_on_a_slow_line_leaves_the_key_that_was_shown(visit):
    page = visit("/", LAPTOP)
    old = make_a_class(page)
    page.get_by_role("button", name="I have saved it").click()
    page.locator("#to-class").click()
    page.get_by_role("heading", name="Your private key").click()
    page.get_by_role("link", name="Replace it").click()
    expect(page.get_by_text("Here is a new key")).to_be_visible()
    new = page.locator("#private-key").input_value()
    slow_network(page, 100)
    page.get_by_role("button", name="Replace").dblclick(delay=30)
    expect(page.get_by_text("Save your private key")).to_be_visible()
    assert page.locator("#private-key").input_value() == new != old


def test_a_forgotten_players_code_is_in_no_other_tab_and_back_does_not_offer_it(visit):
    home = visit("/learn/aces/on-king/")
    Board(home).play("AH", 0)
    home.goto("/progress/")
    code = home.locator("#personal-code").text_content()
    borrowed = visit(f"/me/{code}/")
    borrowed.get_by_role("button", name="Yes, that's me").tap()
    other_tab = borrowed.context.new_page()
    borrowed.get_by_text("My code").tap()
    expect(borrowed.get_by_text(code)).to_be_visible()
    other_tab.goto("/progress/")
    other_tab.get_by_text("My code").tap()
    expect(other_tab.get_by_text(code)).to_be_visible()

    borrowed.get_by_role("link", name="Forget me on this device").tap()
    borrowed.get_by_role("button", name="Yes, forget me").tap()
    expect(borrowed.get_by_text("This device has forgotten")).to_be_visible()
    expect(other_tab.get_by_text("Your stars, trophies and speed will show")).to_be_visible()
    for _page in range(3):
        borrowed.go_back()
        assert code.replace("-", "") not in (borrowed.url + borrowed.content()).replace("-", "")
    expect(borrowed.get_by_role("heading", name="Who is playing?")).to_be_visible()
