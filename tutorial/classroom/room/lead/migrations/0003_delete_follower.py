from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("lead", "0002_led_tablets")]
    operations = [migrations.DeleteModel("Follower")]
