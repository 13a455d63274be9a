"""Prepositional-phrase attachment: quadruples, their task and their theories."""
