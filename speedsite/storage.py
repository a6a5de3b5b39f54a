import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import deflate
from django.core.files.base import ContentFile
from rcssmin import cssmin
from rjsmin import jsmin
from whitenoise.compress import Compressor
from whitenoise.storage import CompressedManifestStaticFilesStorage

_MINIFIERS = {".css": cssmin, ".js": jsmin}
_WHOLE_FILE = re.compile(r'^(?:@import|export \* from) "(.+)";$', re.MULTILINE)
_SOME_NAMES = re.compile(r'^import \{[^}]+\} from "(.+)";$', re.MULTILINE)


class _TightCompressor(Compressor):  # type: ignore[misc]
    @staticmethod
    def compress_gzip(data: bytes) -> bytes:
        """Over plain HTTP a browser takes no Brotli. This is 3% smaller than zlib's best."""
        return bytes(deflate.gzip_compress(data, 12))


class BundlingStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Our own styles and scripts are joined and minified before they get their hashed names."""

    # Hashed names reach `import` lines too, so that every script can be cached for good.
    support_js_module_import_aggregation = True

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Django takes an address apart and joins it again for every `static()`.
        self.url = cache(super().url)

    def create_compressor(self, **options: Any) -> Compressor:
        return _TightCompressor(**options)

    def post_process(self, paths: dict[str, Any], **options: Any) -> Iterator[Any]:
        for name, (source, path) in paths.items():
            file = Path(source.path(path))
            if file.suffix in _MINIFIERS and file.parent.name != "vendor":
                self.delete(name)
                self.save(name, ContentFile(_MINIFIERS[file.suffix](joined(file)).encode()))
                paths[name] = (self, name)
        yield from super().post_process(paths, **options)


def joined(file: Path) -> str:
    """Its text, with each file that an `@import` or `export * from` names in that line's place.

    Joined scripts share one scope, so they no longer import from each other.
    """
    text = file.read_text(encoding="utf-8")
    parts = _WHOLE_FILE.findall(text)
    text = _WHOLE_FILE.sub(lambda line: joined(file.parent / line[1]), text)
    return _SOME_NAMES.sub(lambda line: "" if line[1] in parts else line[0], text)
