"""A go at an activity: a starting table, a log, its seats, and each learner's standing."""
