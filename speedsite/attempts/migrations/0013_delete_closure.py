from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("attempts", "0012_help_outside_a_link")]
    operations = [migrations.DeleteModel("Closure")]
