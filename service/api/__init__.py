"""HTTP: the routes, their OpenAPI document, and the server around Flask."""
