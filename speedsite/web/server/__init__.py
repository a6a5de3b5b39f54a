"""What runs round Django: the front, its threads, long polls, errors and the log."""
