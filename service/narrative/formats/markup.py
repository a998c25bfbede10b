"""What pages, books and feeds share: templates that write well-formed XML."""

import re
from functools import lru_cache, partial
from html import escape

from jinja2 import Environment, PackageLoader, StrictUndefined, pass_context, select_autoescape
from jinja2.runtime import Context
from markupsafe import Markup

from domain.table.text import LINE_BREAK
from service.narrative.formats.vertical import requoted, upright
from service.narrative.notation import Emphasis, Ruby, Run, isolated, plain, runs

# One for each speaker, dark enough to read on paper.
COLOURS = ("#b3392f", "#1f62a8", "#2c7542", "#8546a3", "#9a5b00", "#0d7377", "#a83672", "#5a6321")
_BY_NIGHT = ("#f0a097", "#9dbbec", "#8ccda0", "#c7a9ea", "#e0bb75", "#7fcfd2", "#eea3c8", "#c0c98a")
# Each by day and by night. A book has the first alone, since its reader chooses the paper.
_PALETTE = {
    "paper": ("#fbf8f2", "#15171e"),
    "ink": ("#26221e", "#e9e4d8"),
    "faint": ("#6a645c", "#a8a59d"),
    "rule": ("#cfc8bb", "#404657"),
    "gold": ("#a8823c", "#b8995a"),
    "label": ("#77591f", "#e3c47c"),
    "card": ("#f3ecdd", "#22252f"),
    "plate": ("#fff", "#1e212b"),
    "link": ("#1f62a8", "#a6c1e8"),
    "good": ("#2c7542", "#8fd0a9"),
    "good-wash": ("#eef6ee", "#20302a"),
    "bad": ("#b3392f", "#f0937c"),
    "bad-wash": ("#fbefec", "#33252a"),
    **{f"voice{number}": pair for number, pair in enumerate(zip(COLOURS, _BY_NIGHT, strict=True))},
}

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def fill(template: str, **values: object) -> str:
    as_html = lru_cache(64)(partial(_as_html, vertical=bool(values.get("vertical"))))  # half of all texts are names
    return _NOT_IN_XML.sub("\ufffd", _TEMPLATES.get_template(template).render(values, as_html=as_html))


def ruby_tag(base: str, reading: str) -> str:
    return f"<ruby>{base}<rp>（</rp><rt>{reading}</rt><rp>）</rp></ruby>"


@pass_context
def _quotes(context: Context, text: str) -> str:
    return requoted(text) if context["vertical"] else text


@pass_context
def _prose(context: Context, text: str) -> Markup:
    html: Markup = context["as_html"](text)
    return html


def _as_html(text: str, vertical: bool) -> Markup:
    written, text = (upright, requoted(text)) if vertical else (partial(escape, quote=False), text)
    html = "".join(_tagged(run, written(run.text)) for run in runs(isolated(text)))
    return Markup(LINE_BREAK.sub("<br/>", html))


def _tagged(run: Run, html: str) -> str:
    match run:
        case Ruby():
            return ruby_tag(html, escape(run.reading))
        case Emphasis():
            return f"<em>{html}</em>"
    return html


_TEMPLATES = Environment(
    loader=PackageLoader("service.narrative.formats"),
    autoescape=select_autoescape(disabled_extensions=("css",), default=True),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
    auto_reload=False,
)
_TEMPLATES.filters.update(prose=_prose, plain=plain, quotes=_quotes)
_TEMPLATES.globals.update(
    colours=COLOURS,
    palette=_PALETTE,
    by_day={name: day for name, (day, _) in _PALETTE.items()},
    by_theme={name: f"var(--{name})" for name in _PALETTE},
    shared={},
    linked=False,
)
