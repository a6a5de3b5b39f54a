from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0003_closures"),
    ]

    operations = [
        migrations.CreateModel(
            name="HeldKey",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("keyring_hash", models.CharField(max_length=64)),
                ("key_hash", models.CharField(max_length=64)),
                ("sealed", models.CharField(max_length=32)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("keyring_hash", "key_hash"), name="one_key")
                ],
            },
        ),
    ]
