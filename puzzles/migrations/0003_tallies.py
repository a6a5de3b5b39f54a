from typing import Any

from django.db import migrations, models
from django.db.models import Count, Q


def count_first_tries(apps: Any, schema_editor: Any) -> None:
    dailies = apps.get_model("puzzles", "Daily").objects
    standings = apps.get_model("attempts", "Standing").objects.filter(
        kind="puzzle", assignment="", subject__in=dailies.values("position")
    )
    counts = standings.exclude(first_try="").values_list("subject")
    clean = Count("id", filter=Q(first_try="clean"))
    for position, tried, solved in list(counts.annotate(tried=Count("id"), solved=clean)):
        dailies.filter(position=position).update(tried=tried, solved_first=solved)


class Migration(migrations.Migration):
    dependencies = [("attempts", "0005_closure"), ("puzzles", "0002_days_and_training")]

    operations = [
        migrations.AddField("daily", "tried", models.PositiveIntegerField(default=0)),
        migrations.AddField("daily", "solved_first", models.PositiveIntegerField(default=0)),
        migrations.AddIndex(
            "solvedday", models.Index(fields=["learner", "streak"], name="solved_day_by_streak")
        ),
        migrations.RunPython(count_first_tries, migrations.RunPython.noop),
    ]
