from collections import defaultdict

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

_TOPIC = ("learner", "kind", "subject")


def count_trouble(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    standings = apps.get_model("attempts", "Standing").objects.exclude(assignment="")
    holders = apps.get_model("attempts", "Holder").objects.order_by("id")
    for link in set(standings.values_list("assignment", flat=True).distinct()):
        seats, by_trouble = defaultdict(list), defaultdict(list)
        for *topic, begun_at, names, retries, hints, saw_answer in holders.filter(
            assignment=link
        ).values_list(*_TOPIC, "begun_at", "mistake_names", "retries", "hints", "saw_answer"):
            trouble = max(len(names.split()), retries) + hints + saw_answer
            seats[tuple(topic)].append((begun_at, trouble))
        for *topic, one, done_at in standings.filter(assignment=link).values_list(
            *_TOPIC, "id", "done_at"
        ):
            counts = [count for at, count in seats[tuple(topic)] if not done_at or at <= done_at]
            by_trouble[sum(counts[-1:] if topic[1] in ("round", "sprint") else counts)].append(one)
        for trouble, ids in by_trouble.items():
            if trouble:
                standings.filter(id__in=ids).update(trouble=trouble)


class Migration(migrations.Migration):
    dependencies = [
        ("attempts", "0007_shared"),
    ]

    operations = [
        migrations.AddField(
            model_name="standing",
            name="trouble",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.RunPython(count_trouble, migrations.RunPython.noop),
    ]
