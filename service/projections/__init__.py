"""The tables that follow from events."""
