import atexit
import os
import shutil
import tempfile

os.environ["SPEEDSITE_DATA_DIR"] = _data = tempfile.mkdtemp(prefix="speedsite-")
os.environ["SECRET_KEY"] = "a key for tests, fixed so that the cards fall the same way every run"
atexit.register(shutil.rmtree, _data, ignore_errors=True)

from speedsite.settings import *  # noqa: E402, F403

# Tests that need hashed static files start a real server, which collects them.
STORAGES = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
STATIC_ROOT.mkdir()  # noqa: F405
if "sqlite" in DATABASES["default"]["ENGINE"]:  # noqa: F405
    DATABASES["default"]["TEST"] = {"NAME": f"{_data}/test.sqlite3"}  # noqa: F405
