"""The drill: one-tap turns, which dwell on the steps that a learner is slow at."""
