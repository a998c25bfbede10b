"""Archives: a whole log as JSON Lines that anyone can verify."""
