from pathlib import PurePath

from django.core.files.base import ContentFile, File
from rcssmin import cssmin
from rjsmin import jsmin
from whitenoise.storage import CompressedManifestStaticFilesStorage

_SHRINKERS = {".css": cssmin, ".js": jsmin}


class ModuleAwareStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Hashed names reach `import` lines too, so that every script can be cached for good."""

    support_js_module_import_aggregation = True

    def _save(self, name: str, content: "File[bytes]") -> str:
        """Without comments and spacing, which are a third of what our own scripts weigh."""
        path = PurePath(name)
        if path.suffix in _SHRINKERS and "vendor" not in path.parts:
            content = ContentFile(_SHRINKERS[path.suffix](b"".join(content.chunks())))
        return str(super()._save(name, content))
