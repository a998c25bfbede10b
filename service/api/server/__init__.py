"""What stands between a socket and a Flask view."""
