"""Each step of the old training ladder becomes a provisional rating."""

from typing import Any

from django.db import migrations, models
from django.utils import timezone

NEWCOMER, NEWCOMERS_DEVIATION = 800, 500
FOOT, A_STEP, DEVIATION = 700, 50, 250
"""A rung was three steps. These put each near the starting rating of the chains that it offered."""
FIRST_STEP = 3
BATCH = 200


def rate_the_steps(apps: Any, _editor: Any) -> None:
    trained = apps.get_model("puzzles", "Trained").objects
    climbers = trained.exclude(step=None).values_list("learner", flat=True).distinct()
    for learner in list(climbers):
        rows = list(trained.filter(learner=learner).order_by("id"))
        step, rating, deviation, best = FIRST_STEP, NEWCOMER, NEWCOMERS_DEVIATION, 0
        for row in rows:
            if row.step is not None:
                row.outcome = "solved" if row.step >= max(step, 1) else "missed"
                step, rating, deviation = row.step, FOOT + A_STEP * row.step, DEVIATION
                best = max(best, rating)
            row.rating, row.deviation, row.best = rating, deviation, best
        trained.bulk_update(rows, ["outcome", "rating", "deviation", "best"], BATCH)


OUTCOMES = [(name, name.title()) for name in ("open", "solved", "missed", "unrated")]


class Migration(migrations.Migration):
    dependencies = [("puzzles", "0003_tallies")]

    operations = [
        migrations.CreateModel(
            "Correction",
            [
                ("pattern", models.CharField(max_length=8, primary_key=True, serialize=False)),
                ("points", models.FloatField(default=0)),
                ("deviation", models.FloatField()),
            ],
        ),
        migrations.RenameField("trained", "begun_at", "changed_at"),
        migrations.AlterField("trained", "changed_at", models.DateTimeField(default=timezone.now)),
        migrations.AddField("trained", "pattern", models.CharField(blank=True, max_length=8)),
        migrations.AddField(
            "trained",
            "outcome",
            models.CharField(choices=OUTCOMES, default="unrated", max_length=7),
        ),
        *(
            migrations.AddField("trained", name, models.PositiveSmallIntegerField(default=0))
            for name in ("difficulty", "gain", "best")
        ),
        *(
            migrations.AddField(
                "trained", name, models.FloatField(default=value), preserve_default=False
            )
            for name, value in (
                ("rating", NEWCOMER),
                ("deviation", NEWCOMERS_DEVIATION),
                ("volatility", 0.06),
            )
        ),
        migrations.RunPython(rate_the_steps),
    ]
