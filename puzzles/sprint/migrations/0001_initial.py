import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("learners", "0002_retired"),
    ]

    operations = [
        migrations.CreateModel(
            name="Lineup",
            fields=[
                ("code", models.CharField(max_length=16, primary_key=True, serialize=False)),
                ("positions", models.TextField(blank=True)),
                (
                    "last_used",
                    models.DateTimeField(db_index=True, default=django.utils.timezone.now),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Best",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("is_timed", models.BooleanField()),
                ("score", models.PositiveSmallIntegerField()),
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
                    models.UniqueConstraint(fields=("learner", "is_timed"), name="one_best")
                ],
            },
        ),
    ]
