"""What a finished round can teach."""
