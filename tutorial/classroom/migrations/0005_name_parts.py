from django.apps.registry import Apps
from django.db import migrations, models


def number_the_names(apps: Apps, editor: object) -> None:
    """Each stored name was spelt out from these two places, in lists of 17 and 37."""
    pupil = apps.get_model("classroom", "Pupil")
    pupils = list(pupil.objects.all())
    for one in pupils:
        index = one.classroom_id.int + one.number
        one.look, one.animal = index % 17, index * 10 % 37
    pupil.objects.bulk_update(pupils, ["look", "animal"], batch_size=200)


class Migration(migrations.Migration):
    dependencies = [("classroom", "0004_held_keys")]
    operations = [
        *(
            migrations.AddField(
                "pupil", name, models.PositiveSmallIntegerField(default=0), preserve_default=False
            )
            for name in ("look", "animal")
        ),
        migrations.RunPython(number_the_names),
        migrations.RemoveField("pupil", "name"),
    ]
