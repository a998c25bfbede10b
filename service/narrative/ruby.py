"""Splitting text into its ruby and the rest, which each format writes in its own way."""

from collections.abc import Callable

from domain.table.text import RUBY


def rendered(text: str, plain: Callable[[str], str], ruby: Callable[[str, str], str]) -> str:
    first, *rest = RUBY.split(text)
    triples = zip(rest[::3], rest[1::3], rest[2::3], strict=True)
    return plain(first) + "".join(ruby(base, reading) + plain(after) for base, reading, after in triples)


def ruby_tag(base: str, reading: str) -> str:
    return f"<ruby>{base}<rp>（</rp><rt>{reading}</rt><rp>）</rp></ruby>"
