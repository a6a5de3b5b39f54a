from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("attempts", "0009_news_revision"),
    ]

    operations = [
        migrations.RenameField(
            model_name="attempt", old_name="news_revision", new_name="news_for_0"
        ),
        migrations.AddField(
            model_name="attempt",
            name="news_for_1",
            field=models.PositiveIntegerField(null=True),
        ),
    ]
