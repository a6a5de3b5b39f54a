"""Home, rules, progress and privacy."""
