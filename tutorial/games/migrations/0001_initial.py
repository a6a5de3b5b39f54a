import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("attempts", "0002_seats"),
        ("learners", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Match",
            fields=[
                ("id", models.UUIDField(primary_key=True, serialize=False)),
                ("score", models.JSONField(default=list)),
                ("winning_seat", models.PositiveSmallIntegerField(null=True)),
                ("finished_at", models.DateTimeField(null=True)),
                (
                    "latest_round",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="attempts.attempt",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Played",
            fields=[
                (
                    "holder",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="attempts.holder",
                    ),
                ),
                ("margin", models.SmallIntegerField()),
                ("spot_ms", models.PositiveIntegerField(null=True)),
                (
                    "match",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="rounds",
                        to="games.match",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="PaceRecord",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("pace", models.CharField(max_length=8)),
                ("rounds", models.PositiveIntegerField(default=0)),
                ("wins", models.PositiveIntegerField(default=0)),
                ("best_round", models.UUIDField()),
                (
                    "best_result",
                    models.CharField(
                        choices=[("won", "Won"), ("lost", "Lost"), ("drawn", "Drawn")], max_length=5
                    ),
                ),
                ("best_margin", models.SmallIntegerField()),
                ("next_pace", models.FloatField(null=True)),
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
                    models.UniqueConstraint(fields=("learner", "pace"), name="one_pace_record")
                ],
            },
        ),
    ]
