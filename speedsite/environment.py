"""The settings that come from the environment, each checked with a one-line complaint."""

import os
import secrets
import tempfile
import warnings
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote, urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured, ValidationError
from django.core.validators import URLValidator, validate_email
from platformdirs import user_data_path

SQLITE = "django.db.backends.sqlite3"
POSTGRESQL = "django.db.backends.postgresql"
LOCK_WAIT_SECONDS = 3
# A worker has three threads that may wait for a lock, and its readers need connections too.
MOST_CONNECTIONS = 5
LONGEST_OPERATOR = 200


class Contact(NamedTuple):
    shown: str
    href: str


def data_dir() -> Path:
    named = os.environ.get("SPEEDSITE_DATA_DIR", "").strip()
    path = Path(named).expanduser().resolve() if named else user_data_path("speedsite")
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=path).close()
    except OSError as error:
        raise ImproperlyConfigured(
            f"cannot write to the data directory {path} ({error.strerror}); "
            "set SPEEDSITE_DATA_DIR to a folder that you can write to"
        ) from None
    return path


def secret_key(folder: Path) -> str:
    if given := os.environ.get("SECRET_KEY"):
        return given
    path = folder / "secret-key"
    try:
        if not path.exists():
            _make_key(path)
        key = path.read_text(errors="replace").strip()
    except OSError as error:
        raise ImproperlyConfigured(f"cannot use {path} ({error.strerror})") from None
    if not key:
        raise ImproperlyConfigured(f"{path} is empty; delete it, and a new key will be made")
    return key


def _make_key(path: Path) -> None:
    """Linking a finished file lets two processes that start together agree on one key."""
    with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft, suppress(FileExistsError):
        draft.write(secrets.token_urlsafe(50))
        draft.flush()
        os.fsync(draft.fileno())
        os.link(draft.name, path)


def public_url() -> str:
    given = os.environ.get("SPEEDSITE_URL", "").strip()
    url = given.lower().rstrip("/")
    if not url:
        return ""
    with suppress(ValueError):
        parts = urlsplit(url)
        is_bare = url == f"{parts.scheme}://{parts.netloc}" and "@" not in url
        if is_bare and parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return url.removesuffix(":443" if parts.scheme == "https" else ":80")
    raise ImproperlyConfigured(
        f"SPEEDSITE_URL is {given!r}; write an address with no path, like https://speed.example.org"
    )


def operator() -> str:
    name = " ".join(os.environ.get("SPEEDSITE_OPERATOR", "").split())
    if len(name) > LONGEST_OPERATOR or not _is_utf8(name):
        raise ImproperlyConfigured(
            f"SPEEDSITE_OPERATOR must be a name in UTF-8, of at most {LONGEST_OPERATOR} characters"
        )
    return name


def contact() -> Contact | None:
    given = os.environ.get("SPEEDSITE_CONTACT", "").strip()
    if not given:
        return None
    if _is_utf8(given):
        with suppress(ValidationError):
            URLValidator(["http", "https"])(given)
            return Contact(given, given)
        with suppress(ValidationError):
            validate_email(email := given.removeprefix("mailto:"))
            return Contact(email, f"mailto:{quote(email, safe='@+')}")
    raise ImproperlyConfigured(
        f"SPEEDSITE_CONTACT is {given!r}; write one email address, like office@example.org, "
        "or a page's address, like https://example.org/contact"
    )


def _is_utf8(text: str) -> bool:
    """Python keeps a variable's other bytes as characters that no page could carry."""
    return text.encode(errors="replace").decode() == text


def database(folder: Path) -> dict[str, Any]:
    config: dict[str, Any] = {"ENGINE": SQLITE, "NAME": folder / "speed.sqlite3"}
    if url := os.environ.get("DATABASE_URL", "").strip():
        try:
            with warnings.catch_warnings(action="ignore"):
                config = environ.Env.db_url_config(url)
        except (ImproperlyConfigured, ValueError):
            config = {}
    if config.get("ENGINE") == SQLITE:
        config["ENGINE"] = "speedsite.sqlite"
        config["CONN_MAX_AGE"] = None
        config["OPTIONS"] = {
            "transaction_mode": "IMMEDIATE",
            "timeout": LOCK_WAIT_SECONDS,
            # Only FULL survives a power cut, and on macOS only with fullfsync.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON;"
            # Every writer waits for a checkpoint, which at the usual 1,000 pages can take 200 ms.
            "PRAGMA wal_autocheckpoint=200;"
            # 8 MB. A big class's results do not fit the usual 2, and each query reads them again.
            "PRAGMA cache_size=-8000",
        }
    elif config.get("ENGINE") == POSTGRESQL:
        if not (find_spec("psycopg") and find_spec("psycopg_pool")):
            raise ImproperlyConfigured('PostgreSQL needs its extra: pip install ".[postgres]"')
        pool = {
            "min_size": 1,
            "max_size": MOST_CONNECTIONS,
            "timeout": LOCK_WAIT_SECONDS,
            # Otherwise its tries get ever rarer, and it is slow to notice the database's return.
            "reconnect_timeout": 1,
        }
        defaults = {"connect_timeout": LOCK_WAIT_SECONDS, "pool": pool}
        config["ENGINE"] = "speedsite.postgresql"
        config["CONN_MAX_AGE"] = 0
        config["LOCK_WAIT_SECONDS"] = LOCK_WAIT_SECONDS
        config["OPTIONS"] = defaults | config.get("OPTIONS", {})
    else:
        # The value is not repeated, because it may hold a password.
        raise ImproperlyConfigured("DATABASE_URL must look like postgres://user:password@host/name")
    return config
