"""The debrief as data. `course.Review` gathers it; each other module answers one question about the room's games."""
