"""What a request must pass: who may open it, how often, and only once."""
