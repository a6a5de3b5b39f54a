"""Three puzzles a day, and the streaks and results that they make."""
