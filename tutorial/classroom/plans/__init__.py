"""What can go in a lesson link, and the ready plans."""
