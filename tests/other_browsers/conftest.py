from contextlib import closing

import pytest

from tests.other_browsers.device import Device
from tests.other_browsers.engines import Firefox, WebKit, virtual_display
from tests.support.server import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory, pytestconfig):
    watched = {
        "DJANGO_SETTINGS_MODULE": "tests.other_browsers.watched_site",
        "PYTHONPATH": str(pytestconfig.rootpath),
    }
    with Server(tmp_path_factory.mktemp("site"), "--workers", "1", **watched) as running:
        yield running


@pytest.fixture(scope="session")
def firefox(tmp_path_factory):
    with closing(Firefox(tmp_path_factory.mktemp("firefox"))) as engine:
        yield engine


@pytest.fixture(scope="session")
def webkit():
    with virtual_display() as display, closing(WebKit(display)) as engine:
        yield engine


@pytest.fixture
def device_with(request, server):
    """A browser, by its name. A script error in it fails the test."""
    devices = []

    def take(name):
        devices.append(Device(request.getfixturevalue(name), server.url))
        return devices[-1]

    yield take
    assert [fault for device in devices for fault in device.new_faults()] == []


@pytest.fixture(params=["firefox", "webkit"])
def device(request, device_with):
    return device_with(request.param)
