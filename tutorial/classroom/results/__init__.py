"""What was done through a link, and what it tells the teacher."""
