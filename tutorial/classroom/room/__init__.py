"""A class in session: whether the room is open, who is in it, and at which tablets."""
