"""A round on the board, from the deal to its ending."""
