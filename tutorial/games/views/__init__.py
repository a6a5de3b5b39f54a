"""The pages at which games are set up and played."""
