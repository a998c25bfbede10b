from urllib.parse import urlsplit


def site_address(given: str) -> str:
    address = urlsplit(given.strip())
    if address.scheme not in ("http", "https") or not address.hostname or address.query or address.fragment:
        raise ValueError("It must be a site's address, such as https://example.org/kataribe.")
    _ = address.port  # raises if it is not a number
    return address.geturl().rstrip("/")


def contact_address(given: str) -> str:
    address = urlsplit(given := given.strip())
    is_whole = {"https": address.hostname, "mailto": "@" in address.path}.get(address.scheme)
    if not is_whole or len(given.split()) > 1:
        raise ValueError("It must be an https: or a mailto: address, such as mailto:abuse@example.org.")
    return given
