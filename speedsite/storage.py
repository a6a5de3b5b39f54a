import re
from pathlib import PurePath

from django.core.files.base import ContentFile, File
from rjsmin import jsmin
from whitenoise.storage import CompressedManifestStaticFilesStorage

# Minifiers have dropped the space in ".table :is(…)", which changes what it selects.
_IDLE_IN_CSS = re.compile(rb"/\*.*?\*/\s*|(?<=[:;{}])\s+|\s+(?={)|;\s+(?=})", re.DOTALL)


class ModuleAwareStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Hashed names reach `import` lines too, so that every script can be cached for good."""

    support_js_module_import_aggregation = True

    def _save(self, name: str, content: "File[bytes]") -> str:
        """Our own scripts and styles lose their comments and spacing."""
        path = PurePath(name)
        if path.suffix == ".js" and "vendor" not in path.parts:
            content = ContentFile(jsmin(b"".join(content.chunks())))
        elif path.suffix == ".css":
            content = ContentFile(_IDLE_IN_CSS.sub(b"", b"".join(content.chunks())))
        return str(super()._save(name, content))
