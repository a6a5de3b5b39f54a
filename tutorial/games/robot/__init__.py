"""The robot: what it plays, when, and who it is."""
