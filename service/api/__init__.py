"""HTTP: Flask routes behind a thin ASGI wrapper."""
