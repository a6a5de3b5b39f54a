"""Which classes a browser may teach."""
