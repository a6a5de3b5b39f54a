"""The game itself: pure Python, two symmetric seats, no clock."""
