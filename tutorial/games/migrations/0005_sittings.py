from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0004_participants"),
    ]

    operations = [
        migrations.AddField(
            model_name="friendtable",
            name="guest_left",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="friendtable",
            name="host_left",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="friendtable",
            name="sitting",
            field=models.PositiveIntegerField(default=0),
        ),
    ]
