"""A position and all that follows from its cards: goals, solutions and themes."""
