import time

from django.apps.registry import Apps
from django.db import migrations, models


def carry_over(apps: Apps, editor: object) -> None:
    """A lesson that is under way has a minute for its teacher's page to come back."""
    led = apps.get_model("lead", "Follower").objects.values("tablet")
    apps.get_model("room", "Tablet").objects.filter(id__in=led).update(is_led=True)
    apps.get_model("lead", "Lead").objects.update(held_until=int(time.time() + 60) * 1000)


class Migration(migrations.Migration):
    dependencies = [("lead", "0001_initial"), ("room", "0002_led_tablets")]
    operations = [
        migrations.RenameField("lead", "mode", "last_mode"),
        migrations.AddField("lead", "held_until", models.BigIntegerField(default=0)),
        migrations.RunPython(carry_over, migrations.RunPython.noop),
    ]
