"""Debian's Firefox and WebKit, behind the few WebDriver commands that the plays need.

Debian has no geckodriver, so Firefox is driven by Mozilla's own client for the protocol beneath it.
"""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.webdriver.remote.command import Command

from tests.support.server import free_port

# The client switches off updates, statistics and the like. With no names, no other call can start.
NO_CALLS_HOME = {"network.dns.disabled": True, "network.trr.mode": 5, "network.proxy.type": 0}


def installed(program, package):
    path = shutil.which(program)
    assert path, f"{program} is missing: install Debian's {package}"
    return path


class Firefox:
    def __init__(self, folder):
        self.driver = Marionette(
            bin=installed("firefox-esr", "firefox-esr"),
            app="fxdesktop",
            port=free_port(),
            headless=True,
            prefs=NO_CALLS_HOME,
            workspace=str(folder),
            gecko_log=str(folder),
        )
        self.driver.start_session()
        # Or the window could not be as narrow as a phone.
        with self.driver.using_context("chrome"):
            self.driver.execute_script("document.documentElement.style.minWidth = 0")

    def open(self, address):
        self.driver.navigate(address)

    def run(self, script, *args):
        return self.driver.execute_script(script, args, sandbox=None)

    def perform(self, actions):
        self.driver.actions.perform(actions)

    def close(self):
        self.driver.cleanup()


class WebKit:
    def __init__(self, display):
        # Given a path, Selenium never starts its manager, which downloads and sends statistics.
        service = webdriver.WebKitGTKService(
            installed("WebKitWebDriver", "webkit2gtk-driver"),
            env=os.environ | {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"},
        )
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")))
        options.add_argument("--automation")
        self.driver = webdriver.WebKitGTK(options, service)

    def open(self, address):
        self.driver.get(address)

    def run(self, script, *args):
        return self.driver.execute_script(script, *args)

    def perform(self, actions):
        self.driver.execute(Command.W3C_ACTIONS, {"actions": actions})

    def close(self):
        self.driver.quit()


@contextmanager
def virtual_display():
    command = [installed("Xvfb", "xvfb"), "-displayfd", "1", "-screen", "0", "1440x1200x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()
