"""What can happen in an attempt, and how it is written down."""
