"""The sprint: short chains one after another, against the clock or on three lives."""
