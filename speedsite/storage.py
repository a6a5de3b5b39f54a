from whitenoise.storage import CompressedManifestStaticFilesStorage


class ModuleAwareStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Hashed names reach `import` lines too, so that every script can be cached for good."""

    support_js_module_import_aggregation = True
