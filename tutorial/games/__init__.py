"""The bot, the paced game and its review."""
