"""A learner's rounds, matches and best times."""
