"""The OpenAPI document, derived from the routes and the types that they answer with."""
