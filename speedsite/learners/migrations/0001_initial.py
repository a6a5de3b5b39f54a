import uuid

import django.utils.timezone
from django.db import migrations, models

import speedsite.learners.codes


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Learner",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                (
                    "code",
                    models.CharField(
                        default=speedsite.learners.codes.personal_code, max_length=15, unique=True
                    ),
                ),
                (
                    "last_used",
                    models.DateTimeField(db_index=True, default=django.utils.timezone.now),
                ),
            ],
        ),
    ]
