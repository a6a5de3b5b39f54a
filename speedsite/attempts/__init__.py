"""A learner's go at an activity: a starting table, a log of events and a result."""
