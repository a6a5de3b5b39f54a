"""What a game is played with, and the form that chooses it."""
