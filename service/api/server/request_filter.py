"""Reads requests before uvicorn does, and passes on only what it can serve."""

import httptools

_MOST_HEAD_BYTES = 2**16


class BadRequest(Exception):
    pass


class RequestFilter:
    """Its `on_…` methods are called by the parser."""

    def __init__(self) -> None:
        self.heads, self.is_in_head, self.is_in_body = 0, False, False
        self._parser = self._new_parser()
        self._url, self._is_chunked = b"", False
        self._headers: list[bytes] = []
        self._passed: list[bytes] = []
        self._held_bytes = 0

    def feed(self, data: bytes) -> bytes:
        size = len(data)
        while data:
            data = self._parse(data)
        passed, self._passed = b"".join(self._passed), []
        self._held_bytes = 0 if passed else self._held_bytes + size
        if self._held_bytes > _MOST_HEAD_BYTES:
            raise BadRequest("Its headers are too large.")
        return passed

    def on_message_begin(self) -> None:
        self.is_in_head, self._url, self._headers, self._is_chunked = True, b"", [], False

    def on_url(self, url: bytes) -> None:
        self._url += url

    def on_header(self, name: bytes, value: bytes) -> None:
        if self.is_in_head and (lower := name.lower()) != b"upgrade":
            self._headers.append(b"%b: %b\r\n" % (name, value))
            self._is_chunked |= lower == b"transfer-encoding" and bool(value)

    def on_headers_complete(self) -> None:
        if not self._parser.should_upgrade():
            httptools.parse_url(self._url).path.decode("ascii")  # or uvicorn would refuse it, in plain text
            self._passed.append(self._head())
            self.heads, self.is_in_head, self.is_in_body = self.heads + 1, False, True

    def on_body(self, body: bytes) -> None:
        self._passed.append(b"%x\r\n%b\r\n" % (len(body), body) if self._is_chunked and body else body)

    def on_message_complete(self) -> None:
        if self.is_in_body and self._is_chunked:
            self._passed.append(b"0\r\n\r\n")
        self.is_in_body = False

    def _parse(self, data: bytes) -> bytes:
        """Returns what has to be read again."""
        try:
            self._parser.feed_data(data)
        except httptools.HttpParserError:
            raise BadRequest("It is not valid HTTP. Is the URL percent-encoded?") from None
        except httptools.HttpParserUpgrade as upgrade:
            if self._parser.get_method() == b"CONNECT":
                raise BadRequest("This is not a proxy.") from None
            # The parser skips the body of a request that offers an upgrade, as curl's and Java's do for HTTP/2.
            without_offer, self._parser = self._head(), self._new_parser()
            return without_offer + data[int(upgrade.args[0]) :]
        return b""

    def _head(self) -> bytes:
        method, version = self._parser.get_method(), self._parser.get_http_version().encode()
        return b"%b %b HTTP/%b\r\n%b\r\n" % (method, self._url, version, b"".join(self._headers))

    def _new_parser(self) -> httptools.HttpRequestParser:
        parser = httptools.HttpRequestParser(self)
        parser.set_dangerous_leniencies(lenient_data_after_close=True)  # what follows the last request is ignored
        return parser
