import pytest

from tests.support.browser import HOST, PHONE, chromium
from tests.support.server import Server


def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker("browser")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site"), "--workers", "1") as running:
        yield running


# Playwright runs an event loop, inside which Django refuses database work: so not for the session.
@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def visit(browser, server):
    """Opens an address on a new device. A script error or a CSP refusal fails the test."""
    contexts, faults = [], []

    def open_page(address, device=PHONE, **options):
        context = browser.new_context(base_url=f"http://{HOST}:{server.port}", **device, **options)
        contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on(
            "console", lambda line: "Content Security" in line.text and faults.append(line.text)
        )
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
