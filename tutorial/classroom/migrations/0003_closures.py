from django.apps.registry import Apps
from django.db import migrations


def close_as_they_stand(apps: Apps, editor: object) -> None:
    closure = apps.get_model("attempts", "Closure")
    closed = apps.get_model("classroom", "Link").objects.filter(closed=True)
    rows = [closure(assignment=code) for code in closed.values_list("code", flat=True)]
    closure.objects.bulk_create(rows, ignore_conflicts=True)


class Migration(migrations.Migration):
    dependencies = [("classroom", "0002_removed_activities"), ("attempts", "0005_closure")]
    operations = [migrations.RunPython(close_as_they_stand, migrations.RunPython.noop)]
