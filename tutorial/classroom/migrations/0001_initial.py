import uuid

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import tutorial.classroom.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("learners", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Classroom",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("name", models.CharField(blank=True, max_length=40)),
                ("has_pupils", models.BooleanField(default=True)),
                ("open_to_join", models.BooleanField(default=True)),
                ("last_number", models.PositiveIntegerField(default=0)),
                ("key_hash", models.CharField(max_length=64, unique=True)),
                ("key_saved", models.BooleanField(default=False)),
                ("last_used", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Link",
            fields=[
                (
                    "code",
                    models.CharField(
                        default=tutorial.classroom.models.new_link_code,
                        max_length=8,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("title", models.CharField(max_length=60)),
                ("note", models.CharField(blank=True, max_length=300)),
                ("addresses", models.JSONField(default=list)),
                ("closed", models.BooleanField(default=False)),
                ("made_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "classroom",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="links",
                        to="classroom.classroom",
                    ),
                ),
            ],
            options={
                "ordering": ["-made_at"],
            },
        ),
        migrations.CreateModel(
            name="Pupil",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("name", models.CharField(max_length=40)),
                (
                    "classroom",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="pupils",
                        to="classroom.classroom",
                    ),
                ),
                (
                    "learner",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, to="learners.learner"
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
                "constraints": [
                    models.UniqueConstraint(fields=("classroom", "number"), name="one_number")
                ],
            },
        ),
    ]
