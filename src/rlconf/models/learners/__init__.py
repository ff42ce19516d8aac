"""Learners: their contract, the two ways to write one, and those that are built in."""
