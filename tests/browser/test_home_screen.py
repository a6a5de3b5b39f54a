"""The site can be put on a home screen, by Chromium's own report."""

import shutil
import struct

import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser import FLAGS

pytestmark = pytest.mark.browser


@pytest.fixture
def page(server, tmp_path):
    """Installing needs a profile that lasts, and HTTPS or this computer's own address."""
    with sync_playwright() as playwright:
        profile = playwright.chromium.launch_persistent_context(
            tmp_path,
            executable_path=shutil.which("chromium"),
            channel="chromium",
            args=FLAGS,
            base_url=server.url,
        )
        yield profile.new_page()
        profile.close()


def test_it_installs_from_the_second_page_on_in_the_visitors_language(page):
    session = page.context.new_cdp_session(page)

    def faults_at(address):
        page.goto(address)
        report = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
        return [fault["errorId"] for fault in report]

    assert "no-manifest" in faults_at("/learn/first-game/")
    for address in ("/", "/learn/first-game/", "/rules/?lang=ar", "/puzzles/"):
        assert faults_at(address) == [], address
    found = session.send("Page.getAppManifest")
    assert found["errors"] == []
    manifest = page.request.get(found["url"], headers={"Cookie": ""}).json()
    assert (manifest["lang"], manifest["dir"]) == ("ar", "rtl")
    icons = {icon["src"]: icon["sizes"] for icon in manifest["icons"]}
    for address, sizes in (icons | {"/apple-touch-icon.png": "180x180"}).items():
        width, height = struct.unpack(">II", page.request.get(address).body()[16:24])
        assert f"{width}x{height}" == sizes
