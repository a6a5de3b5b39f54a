"""Endless puzzles at the learner's own level."""
