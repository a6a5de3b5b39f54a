"""A table on screen: what a seat may see, the move form and the replay."""
