import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("learners", "0001_initial"),
        ("puzzles", "0001_initial"),
    ]

    operations = [
        migrations.AlterField(
            model_name="daily",
            name="position",
            field=models.CharField(db_index=True, max_length=120),
        ),
        migrations.CreateModel(
            name="SolvedDay",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.DateField()),
                ("in_time", models.BooleanField()),
                ("hours_east", models.SmallIntegerField(null=True)),
                ("streak", models.PositiveIntegerField(default=0)),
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
                    models.UniqueConstraint(fields=("learner", "day"), name="one_solved_day")
                ],
            },
        ),
        migrations.CreateModel(
            name="Trained",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("theme", models.CharField(blank=True, max_length=20)),
                ("rung", models.PositiveSmallIntegerField()),
                ("position", models.CharField(max_length=120)),
                ("begun_at", models.DateTimeField()),
                ("step", models.PositiveSmallIntegerField(null=True)),
                ("has_fallen", models.BooleanField(default=False)),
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
                "indexes": [
                    models.Index(fields=["learner", "theme", "id"], name="trained_by_age"),
                    models.Index(fields=["learner", "position"], name="trained_by_position"),
                ],
            },
        ),
    ]
