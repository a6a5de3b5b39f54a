"""A puzzle on the board."""
