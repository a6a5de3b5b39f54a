"""Finding a learner's seat, saving what they do in it, and where that leaves them."""
