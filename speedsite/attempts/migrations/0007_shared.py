from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("attempts", "0006_leftover"),
    ]

    operations = [
        migrations.AddField(
            model_name="holder",
            name="shared",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="standing",
            name="shared",
            field=models.BooleanField(default=False),
        ),
    ]
