"""Picture files: what kind one is, and what is stored of it. It knows no session."""
