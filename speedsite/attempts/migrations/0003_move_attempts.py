from django.db import migrations

from speedsite.attempts.migrations._release_0_1.move import move_attempts


class Migration(migrations.Migration):
    """One transaction: if it is killed, the old rows stand and the next run starts again."""

    dependencies = [
        ("attempts", "0002_seats"),
        ("games", "0001_initial"),
        ("puzzles", "0002_days_and_training"),
    ]

    operations = [migrations.RunPython(move_attempts)]
