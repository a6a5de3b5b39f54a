from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("attempts", "0010_news_for_each_seat"),
        # These still use the old names.
        ("classroom", "0008_languages"),
        ("games", "0003_best_times"),
        ("puzzles", "0003_tallies"),
    ]

    operations = [
        migrations.RemoveConstraint("standing", "one_standing"),
        migrations.RemoveIndex("standing", "standing_by_miss"),
        migrations.RemoveIndex("standing", "standing_by_tags"),
        migrations.RemoveIndex("holder", "seat_by_topic"),
        migrations.RemoveIndex("holder", "seat_by_assignment"),
        migrations.RenameModel("Holder", "Participant"),
        *(
            migrations.RenameField(model, "assignment", "link_code")
            for model in ("participant", "standing", "closure", "leftover")
        ),
        migrations.AlterField(
            "participant",
            "attempt",
            models.ForeignKey("attempts.attempt", models.CASCADE, "participants", db_index=False),
        ),
        *(
            migrations.AddIndex(model, models.Index(fields=fields.split(), name=name))
            for model, name, fields in (
                ("participant", "seat_by_topic", "learner kind subject link_code"),
                ("participant", "seat_by_link", "link_code learner"),
                ("standing", "standing_by_miss", "learner link_code kind missed_at"),
                ("standing", "standing_by_tags", "learner link_code kind tags first_try"),
            )
        ),
        migrations.AddConstraint(
            "standing",
            models.UniqueConstraint(
                fields=("link_code", "learner", "kind", "subject"), name="one_standing"
            ),
        ),
    ]
