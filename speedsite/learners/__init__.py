"""Who is playing: an anonymous learner, known by a cookie."""
