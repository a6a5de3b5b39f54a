import uuid

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("learners", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Attempt",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("activity", models.CharField(max_length=200)),
                ("version", models.CharField(blank=True, max_length=16)),
                ("assignment", models.CharField(blank=True, max_length=32)),
                ("started_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("finished_at", models.DateTimeField(null=True)),
                (
                    "result",
                    models.CharField(
                        blank=True,
                        choices=[("won", "Won"), ("lost", "Lost"), ("drawn", "Drawn")],
                        max_length=5,
                    ),
                ),
                ("stars", models.PositiveSmallIntegerField(default=0)),
                ("hints", models.PositiveSmallIntegerField(default=0)),
                ("slips", models.TextField(blank=True)),
                ("clock", models.PositiveIntegerField(default=0)),
                ("revision", models.PositiveIntegerField(default=0)),
                ("memo", models.JSONField(default=dict)),
                ("dealt", models.TextField()),
                ("snapshot", models.TextField()),
                ("action_ids", models.TextField(blank=True)),
                ("log", models.TextField(blank=True)),
                (
                    "learner",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="learners.learner",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["learner", "activity"], name="attempt_by_learner"),
                    models.Index(
                        fields=["assignment", "learner", "activity"], name="attempt_by_assignment"
                    ),
                ],
            },
        ),
    ]
