from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("lead", "0004_keep_the_latest_round")]
    operations = [
        migrations.RemoveField("classtable", "code"),
        migrations.RemoveField("classtable", "round"),
        migrations.AddField("lead", "met", models.JSONField(default=list)),
    ]
