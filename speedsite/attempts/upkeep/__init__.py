"""Work on many attempts at once: handing over, deleting and counting."""
