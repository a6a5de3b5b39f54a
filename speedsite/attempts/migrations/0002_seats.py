import uuid

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("attempts", "0001_initial"),
        ("learners", "0001_initial"),
    ]

    operations = [
        # Copying the rows once is quicker than SQLite's copy for each changed column.
        migrations.RenameModel("Attempt", "OldAttempt"),
        migrations.CreateModel(
            name="Attempt",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("kind", models.CharField(max_length=16)),
                ("subject", models.CharField(max_length=200)),
                ("source", models.CharField(blank=True, max_length=40)),
                ("version", models.CharField(blank=True, max_length=16)),
                ("bot_seat", models.PositiveSmallIntegerField(null=True)),
                ("started_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("finished_at", models.DateTimeField(null=True)),
                ("clock", models.PositiveIntegerField(default=0)),
                ("revision", models.PositiveIntegerField(default=0)),
                ("state", models.JSONField(default=dict)),
                ("dealt", models.TextField()),
                ("snapshot", models.TextField()),
                ("action_ids", models.TextField(blank=True)),
                ("log", models.TextField(blank=True)),
            ],
        ),
        migrations.CreateModel(
            name="Holder",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat_number", models.PositiveSmallIntegerField()),
                ("kind", models.CharField(max_length=16)),
                ("subject", models.CharField(max_length=200)),
                ("assignment", models.CharField(blank=True, max_length=32)),
                ("begun_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("changed_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("completed_at", models.DateTimeField(null=True)),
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
                ("retries", models.PositiveSmallIntegerField(default=0)),
                ("saw_answer", models.BooleanField(default=False)),
                ("mistake_names", models.TextField(blank=True)),
                (
                    "first_try",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("clean", "Clean"),
                            ("hinted", "Hinted"),
                            ("retried", "Retried"),
                            ("missed", "Missed"),
                        ],
                        max_length=7,
                    ),
                ),
                ("first_try_at", models.DateTimeField(null=True)),
                ("first_score", models.PositiveSmallIntegerField(default=0)),
                ("tags", models.CharField(blank=True, max_length=100)),
                (
                    "attempt",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="holders",
                        to="attempts.attempt",
                    ),
                ),
                (
                    "learner",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        to="learners.learner",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Standing",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("assignment", models.CharField(blank=True, max_length=32)),
                ("kind", models.CharField(max_length=16)),
                ("subject", models.CharField(max_length=200)),
                ("begun_at", models.DateTimeField()),
                ("changed_at", models.DateTimeField()),
                ("done_at", models.DateTimeField(null=True)),
                ("stars", models.PositiveSmallIntegerField(default=0)),
                (
                    "first_try",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("clean", "Clean"),
                            ("hinted", "Hinted"),
                            ("retried", "Retried"),
                            ("missed", "Missed"),
                        ],
                        max_length=7,
                    ),
                ),
                ("first_score", models.PositiveSmallIntegerField(default=0)),
                ("missed_at", models.DateTimeField(null=True)),
                ("mistake_names", models.TextField(blank=True)),
                ("tags", models.CharField(blank=True, max_length=100)),
                (
                    "latest",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="attempts.holder",
                    ),
                ),
                (
                    "learner",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="learners.learner",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="holder",
            index=models.Index(
                fields=["learner", "kind", "subject", "assignment"], name="seat_by_topic"
            ),
        ),
        migrations.AddIndex(
            model_name="holder",
            index=models.Index(fields=["learner", "kind", "id"], name="seat_by_age"),
        ),
        migrations.AddIndex(
            model_name="holder",
            index=models.Index(fields=["assignment", "learner"], name="seat_by_assignment"),
        ),
        migrations.AddConstraint(
            model_name="holder",
            constraint=models.UniqueConstraint(
                fields=("attempt", "seat_number", "learner"), name="one_seat"
            ),
        ),
        migrations.AddIndex(
            model_name="standing",
            index=models.Index(
                fields=["learner", "assignment", "kind", "missed_at"], name="standing_by_miss"
            ),
        ),
        migrations.AddIndex(
            model_name="standing",
            index=models.Index(
                fields=["learner", "assignment", "kind", "tags", "first_try"],
                name="standing_by_tags",
            ),
        ),
        migrations.AddConstraint(
            model_name="standing",
            constraint=models.UniqueConstraint(
                fields=("assignment", "learner", "kind", "subject"), name="one_standing"
            ),
        ),
    ]
