"""What acts without a request."""
