from django.apps.registry import Apps
from django.db import migrations, models


def clear_tables(apps: Apps, _editor: object) -> None:
    """Games under way go on. Their friends' tables expire in a day."""
    tables = apps.get_model("lead", "ClassTable").objects
    games = apps.get_model("attempts", "Attempt").objects.filter(id__in=tables.values("id"))
    games.update(source="class")
    tables.exclude(round=models.F("lead__round")).delete()


class Migration(migrations.Migration):
    dependencies = [
        ("lead", "0003_delete_follower"),
        ("attempts", "0013_delete_closure"),
    ]
    operations = [migrations.RunPython(clear_tables, migrations.RunPython.noop)]
