"""Tells receivers outside what happens at a table."""
