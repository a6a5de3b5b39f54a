"""What an activity is given, and what it must give the board."""
