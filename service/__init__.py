"""Everything around the rules: the log, the use cases, the API and the command line."""
