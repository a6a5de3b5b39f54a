import re

from django.apps.registry import Apps
from django.db import migrations, models

PLANS = {
    "Speed in 30 minutes": "first-lesson",
    "Speed, lesson two": "second-lesson",
    "The full course": "course",
    "Chains": "chains",
    "Other ways to play": "variants",
}
TITLE = re.compile(r"(Follow-up: )?(.*?)(?: \(([2-9]|[1-9][0-9]{1,3})\))?\Z", re.DOTALL)
CLASS_NAME = re.compile(r"My class|Class ([2-9]|[1-9][0-9]{1,3})")


def parts_of(title: str) -> dict[str, object]:
    follow_up, stem, copy = TITLE.findall(title)[0]
    return {
        "typed": "" if stem in PLANS else stem,
        "plan": PLANS.get(stem, ""),
        "is_follow_up": bool(follow_up),
        "copy": int(copy or 1),
    }


def take_out_the_english(apps: Apps, editor: object) -> None:
    """Each title and name reads as before in English."""
    link = apps.get_model("classroom", "Link")
    links = list(link.objects.all())
    for one in links:
        one.title_parts = parts_of(one.title)
    link.objects.bulk_update(links, ["title_parts"], batch_size=200)
    classes = apps.get_model("classroom", "Classroom").objects
    for name in set(classes.values_list("name", flat=True)):
        if default := CLASS_NAME.fullmatch(name):
            classes.filter(name=name).update(name="", ordinal=int(default[1] or 1))


class Migration(migrations.Migration):
    dependencies = [("classroom", "0006_deleted_links")]
    operations = [
        migrations.AddField("classroom", "ordinal", models.PositiveIntegerField(default=1)),
        migrations.AddField("link", "title_parts", models.JSONField(default=dict)),
        migrations.RunPython(take_out_the_english),
        migrations.RemoveField("link", "title"),
    ]
