from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import Exists, OuterRef


def mark_second_goes(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """A replayed miss was taken for a first try. The stars that it won are kept."""
    seats = apps.get_model("attempts", "Participant").objects
    standings = apps.get_model("attempts", "Standing").objects
    seats.filter(kind="puzzle", attempt__source__startswith="miss ").update(missed_before=True)
    same = {name: OuterRef(name) for name in ("learner", "kind", "subject")}
    earlier = seats.filter(first_try_at__lt=OuterRef("first_try_at"), **same)
    firsts = seats.filter(~Exists(earlier), missed_before=True, **same).exclude(first_try="")
    standings.filter(Exists(firsts), link_code="").update(first_try="missed")


class Migration(migrations.Migration):
    dependencies = [("attempts", "0013_delete_closure")]

    operations = [
        migrations.AddField("participant", "missed_before", models.BooleanField(default=False)),
        migrations.RunPython(mark_second_goes, migrations.RunPython.noop),
    ]
