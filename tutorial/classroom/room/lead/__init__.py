"""Leading an open room: the teacher's commands, the screens that follow them, and class games."""
