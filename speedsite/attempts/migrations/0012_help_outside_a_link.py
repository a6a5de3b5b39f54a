from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import Exists, OuterRef

_NAMING = ("link_code", "learner", "kind", "subject")


def keep_outside_solves(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """A standing is worked out again from its seats, so they must hold what made it done."""
    seats = apps.get_model("attempts", "Participant").objects
    standings = apps.get_model("attempts", "Standing").objects
    same = {name: OuterRef(name) for name in _NAMING}
    finisher = seats.filter(completed_at=OuterRef("done_at"), **same)
    done = standings.exclude(link_code="").exclude(done_at=None)
    for row in list(done.filter(~Exists(finisher)).values("done_at", *_NAMING)):
        done_at = row.pop("done_at")
        seats.filter(**row).update(solved_outside_at=done_at)


class Migration(migrations.Migration):
    dependencies = [
        ("attempts", "0011_participants"),
    ]

    operations = [
        migrations.AddField(
            "participant", "trouble_stamps", models.TextField(blank=True, default="")
        ),
        migrations.AddField("participant", "solved_outside_at", models.DateTimeField(null=True)),
        migrations.AddField("standing", "helped_outside_at", models.DateTimeField(null=True)),
        migrations.RunPython(keep_outside_solves, migrations.RunPython.noop),
    ]
