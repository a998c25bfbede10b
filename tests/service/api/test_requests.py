"""Bad input gets a problem that names its cause, and changes nothing."""

import json
import socket

import pytest
from flask import Flask

from service.api.cors import allow_origins
from service.web_origins import parse_origins
from tests.support.client import Table, ok, refused
from tests.support.server import Server, in_process

JSON = {"Content-Type": "application/json"}


@pytest.fixture
def table(http):
    return Table(http)


def say(table, content, headers=JSON):
    return table.request("POST", 0, "/commands/say", headers, content=content)


@pytest.mark.parametrize(
    ("content", "status", "code", "cause"),
    [
        (b'{"text": ', 400, "bad_json", "character 10"),
        ('{"text": "あ"}'.encode("shift_jis"), 400, "bad_json", "not UTF-8"),
        (b'{"text": NaN}', 400, "bad_json", "NaN"),
        (b'{"text": "a", "text": "b"}', 400, "bad_json", "twice"),
        (b'{"text": ' + b"9" * 5000 + b"}", 400, "bad_json", "too long"),
        (b"[" * 17 + b"]" * 17, 400, "too_deep", "16"),
        (b"[" * 100_000, 400, "too_deep", "16"),
        (b"[" * 16 + b"]" * 16, 422, "invalid_body", "body"),
        (b"null", 422, "invalid_body", "body"),
        (b"", 422, "invalid_body", "text"),
        (b'{"text": "a", "txet": 1}', 422, "invalid_body", "txet"),
        (b'{"text": "a", "\\ud800": 1}', 422, "invalid_body", "Unknown"),
        (b'{"text": 5}', 422, "invalid_body", "text"),
        (b'{"text": " \\u3000\\n"}', 422, "invalid_body", "blank"),
        (b'{"text": "a\\ud800"}', 422, "invalid_body", "U+D800"),
        (b'{"text": "a\\u0000"}', 422, "invalid_body", "U+0000"),
        (b'{"text": "a", "channel": "ooc"}', 422, "invalid_body", "story, table"),
        (b'{"text": "' + b"a" * 4001 + b'"}', 422, "invalid_body", "4,000"),
        (b'{"text": "a"}' + b" " * 2**18, 413, "too_large", "262,144"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_body_is_refused_with_its_cause(table, content, status, code, cause):
    response = say(table, content)
    assert refused(response) == (status, code)
    assert cause in response.json()["detail"]
    assert table.state()["seq"] == 4


def test_a_body_of_another_type_is_refused_rather_than_ignored(table):
    assert refused(say(table, b"text=a", {"Content-Type": "text/plain"})) == (415, "unsupported_media_type")
    assert refused(say(table, b'{"text": "a"}', {})) == (415, "unsupported_media_type")
    assert ok(table.request("POST", 0, "/commands/start"))["state"]["status"] == "playing"


def test_text_is_stored_as_typed_but_for_line_ends(server):
    typed = "\u3000ｺﾞｰﾝ…… <b>&amp; 👨‍👩‍👧\t'; --\r\n｜鐘《かね》\r\u2028 "
    table = Table(server.http)
    table.do(0, "say", text=typed)
    assert table.events()[-1]["words"]["text"] == typed.replace("\r\n", "\n").replace("\r", "\n")
    assert len(table.do(0, "say", text="𠮷" * 4000)["events"][0]["words"]["text"]) == 4000


def test_a_chunked_body_with_a_byte_order_mark_is_read(table):
    assert ok(say(table, iter([b"\xef\xbb\xbf{", b'"text": "a"}'])))["events"][0]["words"]["text"] == "a"


@pytest.mark.parametrize("target", [1.9, True, "1", -1, 2**63])
def test_a_number_must_be_a_small_whole_one(table, target):
    assert list(table.send(0, "remove_player", {"target": target}).json()["errors"]) == ["target"]


def test_an_amendment_keeps_its_fields_limits(table):
    response = table.send(0, "amend", {"event": 2, "field": "name", "text": "二\n行"})
    assert (response.status_code, response.json()["errors"]) == (422, {"text": ["Must be one line."]})


def test_a_card_is_read_in_either_case_and_in_full_width(table):
    table.do(0, "start")
    table.do(0, "set_problem", text="夕飯")
    card = table.do(0, "draw_handout")["events"][0]["secret"]["cards"][0]
    typed = "".join(chr(ord(each) + 0xFEE0) for each in card.lower())
    assert refused(table.send(0, "keep_handout", {"card": "1H"})) == (422, "invalid_body")
    assert table.do(0, "keep_handout", card=typed)["events"][0]["data"]["card"] == card


@pytest.mark.parametrize(
    ("route", "status", "code"),
    [
        ("?at=5", 404, "event_not_found"),
        ("?at=0", 404, "event_not_found"),
        ("?at=x", 422, "invalid_query"),
        ("?as=all%0A", 422, "invalid_query"),
        ("?as=host", 422, "invalid_query"),
        ("/events?limit=1001", 422, "invalid_query"),
        ("/events?after=99999999999999999999", 422, "invalid_query"),
        ("/replay?lang=fr", 422, "invalid_query"),
        ("/export/pdf", 404, "format_not_found"),
        ("/export/txt?site=blog", 422, "invalid_query"),
        ("/nothing", 404, "route_not_found"),
        ("x" * 300 + "/events/?at=1", 404, "route_not_found"),
        ("%00", 401, "bad_token"),
        ("/commands/say", 405, "method_not_allowed"),
    ],
)
def test_a_bad_address_is_a_problem_too(server, route, status, code):
    table = Table(server.http, players=1)
    assert refused(server.http.get(table.path + route, headers=table.auth(0))) == (status, code)


def test_unknown_games_and_commands_differ_from_another_games_command(table, http):
    assert refused(http.post("/v1/sessions", json={"game": "chess", "name": "a"})) == (404, "game_not_found")
    assert refused(table.send(0, "castle")) == (404, "command_not_found")
    assert refused(table.send(0, "ring_bell")) == (409, "wrong_game")


def test_any_origin_may_call_and_read_errors(table):
    asked = {"Origin": "https://a.example", "Access-Control-Request-Method": "POST"}
    asked["Access-Control-Request-Headers"] = "authorization, content-type, idempotency-key"
    preflight = table.request("OPTIONS", None, "/commands/say", asked)
    assert preflight.headers["access-control-allow-origin"] == "*"
    assert "idempotency-key" in preflight.headers["access-control-allow-headers"]
    too_large = say(table, b" " * 2**19, JSON | {"Origin": "https://a.example"})
    assert too_large.headers["access-control-allow-origin"] == "*"
    assert "ETag" in too_large.headers["access-control-expose-headers"]


@pytest.fixture(scope="module")
def guarded(new_database):
    origins = "https://a.example/, https://b.example,https://*.example.com HTTP://[::1]:5173 http://localhost:*"
    origins += r" https://pr-\d{1,3}\.PREVIEW\.test/,(?i)^https://(www\.)?c\.test$ https://[xy]\.test|https://z\.test"
    origins += r" (https://d\.test)? https://.*\.long\.test"
    settings = {"cors_origins": f"{origins},https://語り.example:443", "trusted_proxies": "127.0.0.1,127.0.0.9"}
    with Server(new_database(), rate_limits="create=1", **settings) as server:
        yield server.http


def test_the_operator_can_list_the_origins(guarded):
    allowed = ["https://a.example", "https://b.example", "https://app.example.com", "https://a.b.example.com"]
    allowed += ["http://[::1]:5173", "http://localhost:3000", f"https://{'語り'.encode('idna').decode()}.example"]
    others = ["https://c.example", "https://a.example.org", "https://aexample.com.other.test", "https://example.com"]
    others += ["http://a.example", "https://a.example:8443", "https://app.example.com.test", "http://1:5173", "null"]
    answers = [guarded.get("/health", headers={"Origin": each}).headers for each in allowed + others]
    assert [each.get("access-control-allow-origin") for each in answers] == allowed + [None] * len(others)
    assert all("Origin" in each["vary"] for each in answers)


def test_a_regular_expression_must_match_the_whole_origin_in_any_case(guarded):
    allowed = ["https://pr-12.preview.test", "https://www.c.test", "https://C.test", "https://x.test", "https://z.test"]
    allowed += ["https://d.test", "https://a.long.test", "HTTPS://A.EXAMPLE"]
    others = ["https://pr-12.preview.test.other.test", "https://pr-1234.preview.test", "https://x.test:8443", ""]
    others += ["xhttps://z.test", "https://a-example", "https://app.example-com", f"https://{'a' * 300}.long.test"]
    answers = [guarded.get("/health", headers={"Origin": each}).headers for each in allowed + others]
    assert [each.get("access-control-allow-origin") for each in answers] == allowed + [None] * len(others)


@pytest.mark.parametrize(
    ("origins", "sent", "allowed"),
    [
        ("*", "null", "*"),
        (".*", "null", "*"),
        ("https://a.example,*", "https://b.example", "*"),
        ("NULL", "null", "null"),
        ("chrome-extension://*", "chrome-extension://abc", "chrome-extension://abc"),
        ("chrome-extension://*", "https://abc", None),
        ("http://localhost*", "http://localhost:3000", "http://localhost:3000"),
        ("http://localhost*", "http://localhost.example", None),
    ],
)
def test_the_entries_that_stand_for_many_origins(origins, sent, allowed):
    app = Flask(__name__)
    allow_origins(app, parse_origins(origins))
    assert app.test_client().get("/", headers={"Origin": sent}).headers.get("Access-Control-Allow-Origin") == allowed


@pytest.mark.parametrize("entry", ["example.com", "https://a.example/app", "*.example.com", "https://(a|b.example"])
def test_an_entry_that_is_no_origin_is_named(entry):
    with pytest.raises(ValueError, match="is not an origin"):
        parse_origins(f"https://a.example,{entry}")


def test_a_malformed_regular_expression_stops_the_server_with_its_fault(running):
    result = in_process("serve", cors_origins=r"https://[a\.example", database=running().database, port=running().port)
    assert result.exit_code == 2
    assert r"'https://[a\.example' is not an origin, nor a regular expression: unterminated" in result.stderr


def test_every_line_of_a_repeated_header_counts(table, guarded):
    etag = table.get(0).headers["etag"]
    for tags in ([etag, '"other"'], ['"other"', etag]):
        headers = [*table.auth(0).items(), *(("If-None-Match", tag) for tag in tags)]
        assert table.http.get(table.path, headers=headers).status_code == 304

    def create(*forwarded):
        headers = [("X-Forwarded-For", each) for each in forwarded]
        return guarded.post("/v1/sessions", json={"game": "finale", "name": "あ"}, headers=headers).status_code

    assert [create("127.0.0.2", "127.0.0.9"), create("127.0.0.3", "127.0.0.9")] == [201, 201]
    assert create("127.0.0.4", "127.0.0.2", "127.0.0.9") == 429


def exchange(server, *pieces):
    with socket.create_connection(("127.0.0.1", server.port), 30) as connection:
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        for piece in pieces:
            connection.sendall(piece)
        return b"".join(iter(lambda: connection.recv(2**16), b""))


@pytest.mark.parametrize("line", ["GET /語り HTTP/1.1", "GET /a b HTTP/1.1", "CONNECT localhost:1 HTTP/1.1", "hello"])
def test_what_is_not_http_gets_a_problem(running, line):
    head, _, body = exchange(running(), f"{line}\r\nHost: test\r\n\r\n".encode()).partition(b"\r\n\r\n")
    assert (head[:12], json.loads(body)["code"]) == (b"HTTP/1.1 400", "bad_request")


def say_in_raw_http(table, rest):
    head = f"POST {table.path}/commands/say HTTP/1.1\r\nContent-Type: application/json\r\n"
    return (head + rest.replace("TOKEN", f"Authorization: Bearer {table.tokens[0]}")).encode()


def test_a_command_that_is_answered_as_bad_http_is_not_carried_out(running, table):
    command = say_in_raw_http(table, 'TOKEN\r\nContent-Length: 13\r\n\r\n{"text": "a"}')
    for count in (1, 2):
        assert exchange(running(), command * count + b"hello\r\n\r\n").startswith(b"HTTP/1.1 400")
    assert table.do(0, "say", text="b")["state"]["seq"] == 5


def test_a_trailer_passes_for_no_header(running, table):
    rest = 'Connection: close\r\nTransfer-Encoding: chunked\r\n\r\nd\r\n{"text": "a"}\r\n0\r\nTOKEN\r\n\r\n'
    assert b'"session_not_found"' in exchange(running(), say_in_raw_http(table, rest))


@pytest.mark.parametrize("size", [1, 7, 10_000])
def test_pipelined_requests_are_answered_however_they_are_cut(running, table, size):
    head = f"POST {table.path}/commands/say HTTP/1.1\r\nAuthorization: Bearer {table.tokens[0]}\r\n"
    head += "Content-Type: application/json\r\n"
    sent = (
        f'{head}Transfer-Encoding: chunked\r\n\r\n9;x=y\r\n{{"text": \r\n4\r\n"a"}}\r\n0\r\nTrailer: 1\r\n\r\n'
        f'{head}Connection: Upgrade\r\nUpgrade: h2c\r\nContent-Length: 13\r\n\r\n{{"text": "b"}}'
        f'{head}Connection: close\r\nContent-Length: 13\r\n\r\n{{"text": "c"}}'
    ).encode()
    answers = exchange(running(), *(sent[start : start + size] for start in range(0, len(sent), size)))
    assert answers.count(b"HTTP/1.1 200") == 3
    assert [event["words"]["text"] for event in table.events()[4:]] == ["a", "b", "c"]


@pytest.mark.parametrize("content", [b'{"text": "a"}', iter([b'{"text"', b': "a"}'])], ids=["whole", "chunked"])
def test_an_offer_to_upgrade_to_http2_loses_no_body(table, content):
    offer = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": ""}
    assert ok(say(table, content, JSON | offer))["events"][0]["words"]["text"] == "a"
    assert ok(table.request("GET", 0, headers=offer))["seq"] == 5


def test_a_header_with_an_underscore_passes_for_no_other(table):
    assert ok(say(table, b'{"text": "a"}', JSON | {"Content_Length": "abc"}))["state"]["seq"] == 5


def test_an_amendment_must_name_a_field(table):
    content = b'{"event": 2, "field": "\\ud800", "text": "a"}'
    assert list(table.request("POST", 0, "/commands/amend", JSON, content=content).json()["errors"]) == ["field"]
