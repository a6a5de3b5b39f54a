from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("attempts", "0008_trouble"),
    ]

    operations = [
        migrations.AddField(
            model_name="attempt",
            name="news_revision",
            field=models.PositiveIntegerField(null=True),
        ),
    ]
