from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("attempts", "0003_move_attempts")]

    operations = [migrations.DeleteModel("OldAttempt")]
