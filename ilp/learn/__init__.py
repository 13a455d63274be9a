"""The learners. They see examples, modes and background, and nothing of words."""
