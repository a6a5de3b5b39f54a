from django.apps.registry import Apps
from django.db import migrations, models


def carry_over(apps: Apps, editor: object) -> None:
    """An order lasts as it would have, until the teacher's page is heard from."""
    led = apps.get_model("lead", "Follower").objects.values("tablet")
    apps.get_model("room", "Tablet").objects.filter(id__in=led).update(is_led=True)
    for lead in apps.get_model("lead", "Lead").objects.select_related("room"):
        lead.held_until = int(lead.room.closes_at.timestamp() * 1000)
        lead.save(update_fields=["held_until"])


class Migration(migrations.Migration):
    dependencies = [("lead", "0001_initial"), ("room", "0002_led_tablets")]
    operations = [
        migrations.RenameField("lead", "mode", "last_mode"),
        migrations.AddField("lead", "held_until", models.BigIntegerField(default=0)),
        migrations.RunPython(carry_over, migrations.RunPython.noop),
    ]
