"""Against a stand-in for the share sheet, which follows the steps of the Web Share standard."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import HOST, Board

SECURE = "127.0.0.1"
SHEET = """
  window.sheet = {opened: [], isForbidden: false};
  const refuse = (name) => Promise.reject(new DOMException("", name));
  delete Navigator.prototype.share;
  if (isSecureContext) navigator.share = (data) => {
    if (sheet.isForbidden) return refuse("NotAllowedError");
    if (sheet.cancel) return refuse("InvalidStateError");
    // Playwright's own calls count as gestures, so `userActivation` would always say yes.
    if (!window.event?.isTrusted) return refuse("NotAllowedError");
    sheet.opened.push(data);
    return new Promise((resolve, reject) => {
      sheet.send = resolve;
      sheet.cancel = () => reject(new DOMException("", "AbortError"));
    }).finally(() => { sheet.cancel = null; });
  };
  window.copied = [];
  addEventListener("copy", (event) => copied.push(event.target.value));
"""


@pytest.fixture
def invite(visit, server):
    """A host's invitation, its Share button, and the address that a friend needs."""

    def at(host):
        page = visit(f"http://{host}:{server.port}/friend/")
        page.add_init_script(SHEET)
        Board(page).action("host").tap()
        page.wait_for_url("**/friend/*/")
        return page, page.get_by_role("button", name="Share"), page.url

    return at


def test_a_tap_opens_the_sheet_and_cancelling_it_copies_nothing(invite):
    page, share, address = invite(SECURE)
    for ending in ("cancel", "send"):
        share.tap()
        page.evaluate(f"sheet.{ending}()")
    assert page.evaluate("sheet.opened") == [{"text": address}] * 2
    assert page.evaluate("copied") == []
    expect(share).to_be_visible()


@pytest.mark.parametrize("host", [SECURE, HOST], ids=["forbidden", "plain HTTP"])
def test_with_no_sheet_the_button_copies_and_says_so(invite, host):
    page, share, address = invite(host)
    page.evaluate("sheet.isForbidden = true")
    assert page.evaluate("'share' in navigator") == (host == SECURE)
    share.tap()
    expect(page.get_by_role("button", name="Copied. Paste it anywhere!")).to_be_focused()
    assert page.evaluate("[sheet.opened, copied]") == [[], [address]]
