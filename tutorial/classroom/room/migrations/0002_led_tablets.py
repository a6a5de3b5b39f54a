from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("room", "0001_initial")]
    operations = [migrations.AddField("tablet", "is_led", models.BooleanField(default=False))]
