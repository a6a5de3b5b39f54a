from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0005_name_parts"),
    ]

    operations = [
        migrations.CreateModel(
            name="DeletedLink",
            fields=[
                ("code", models.CharField(max_length=8, primary_key=True, serialize=False)),
                ("deleted_on", models.DateField(auto_now_add=True)),
            ],
        ),
    ]
