"""Two people at one round: face to face on one device, or at a table joined by a link."""
