"""Find the chain: the solver, the generator, daily puzzles, training and the editor."""
