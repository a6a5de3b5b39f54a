from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("learners", "0002_retired"),
    ]

    operations = [
        migrations.AddField(
            model_name="retired",
            name="code_hash",
            field=models.CharField(blank=True, db_index=True, default="", max_length=64),
        ),
        migrations.AlterField(
            model_name="retired",
            name="reason",
            field=models.CharField(
                choices=[
                    ("merged", "Merged"),
                    ("reissued", "Reissued"),
                    ("removed", "Removed"),
                    ("class-deleted", "Class Deleted"),
                    ("deleted", "Deleted"),
                    ("expired", "Expired"),
                    ("sent-out", "Sent Out"),
                ],
                max_length=16,
            ),
        ),
    ]
