from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("attempts", "0011_participants"), ("games", "0003_best_times")]

    operations = [migrations.RenameField("played", "holder", "participant")]
