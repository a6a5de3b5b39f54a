from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("puzzles", "0004_ratings")]

    operations = [
        *(migrations.RemoveField("trained", name) for name in ("rung", "step", "has_fallen")),
        migrations.AddIndex(
            "trained", models.Index(fields=["learner", "id"], name="trained_in_order")
        ),
    ]
