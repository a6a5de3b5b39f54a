from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0007_titles_in_any_language"),
    ]

    operations = [
        migrations.AddField(
            model_name="classroom",
            name="language",
            field=models.CharField(blank=True, default="", max_length=8),
        ),
        migrations.AddField(
            model_name="pupil",
            name="language",
            field=models.CharField(blank=True, default="", max_length=8),
        ),
    ]
