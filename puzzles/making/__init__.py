"""Making new puzzles that no easy way of playing solves."""
