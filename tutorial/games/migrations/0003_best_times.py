from urllib.parse import parse_qsl, urlencode

import django.db.models.deletion
from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

OWN_CARDS = 2
"""The part of a stored table that has the places and draw pile of whoever opened it."""


def time_earlier_wins(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """So that "a new best" is true for someone who played before times were kept."""
    won = apps.get_model("attempts", "Holder").objects.filter(
        kind="round", result="won", learner__isnull=False
    )
    rows = won.values_list("learner", "subject", "attempt__clock", "attempt__snapshot")
    bests: dict[tuple[object, str], int] = {}
    for learner, subject, clock, snapshot in rows.iterator():
        setup, ms = dict(parse_qsl(subject)), clock // 100 * 100
        if "with" in setup or setup["pace"] == "wait" or setup.get("match") == "full":
            continue
        *places, draw = snapshot.split("|")[OWN_CARDS].split("/")
        if ms and not any(places) and (setup["layout"] == "spit" or not draw):
            rules = {name: "on" for name in ("jokers", "doubles", "draw-one") if name in setup}
            key = learner, urlencode({"layout": setup["layout"], "pace": "adaptive", **rules})
            bests[key] = min(ms, bests.get(key, ms))
    model = apps.get_model("games", "BestTime")
    times = (model(learner_id=who, game=game, ms=ms) for (who, game), ms in bests.items())
    model.objects.bulk_create(times, batch_size=500)


class Migration(migrations.Migration):
    dependencies = [("games", "0002_friend_tables")]

    operations = [
        migrations.CreateModel(
            name="BestTime",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=200)),
                ("ms", models.PositiveIntegerField()),
                (
                    "learner",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="learners.learner",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("learner", "game"), name="one_best_time")
                ],
            },
        ),
        migrations.RunPython(time_earlier_wins, migrations.RunPython.noop),
    ]
