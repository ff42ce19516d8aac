"""Responses: their contract, and those that are built in."""
