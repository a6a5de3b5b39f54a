from django.apps import AppConfig


class SiteConfig(AppConfig):
    name = "speedsite"

    def ready(self) -> None:
        # It imports models, which cannot be done until now.
        from speedsite.wiring import connect

        connect()
