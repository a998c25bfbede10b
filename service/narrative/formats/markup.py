"""What pages, books and feeds share: templates that write well-formed XML."""

import re
from functools import partial
from html import escape

import regex
from jinja2 import Environment, PackageLoader, StrictUndefined, pass_context, select_autoescape
from jinja2.runtime import Context
from markupsafe import Markup

from domain.table.text import LINE_BREAK
from service.narrative.notation import Emphasis, Ruby, Run, isolated, plain, runs

# One for each speaker, dark enough to read on paper.
COLOURS = ("#b3392f", "#1f62a8", "#2c7542", "#8546a3", "#9a5b00", "#0d7377", "#a83672", "#5a6321")

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
# What stands upright in a vertical line, each match in a square of its own.
_UPRIGHT = regex.compile(
    r"""( [0-9\#*]\ufe0f?\u20e3                                          # a keycap
        | [ｦ-ｯｱ-ﾝ][ﾞﾟ]?                                                  # half-width kana, but for the long vowel
        | (?<![!-~]) (?:[0-9]{1,2} | (?<=[♡♢♧♤])[AJQK]) (?![!-~\p{M}])   # a short number, a playing card's letter
        | (?<![!?]) [!?]{2} (?![!?\p{M}]) )""",
    regex.VERBOSE,
)


def fill(template: str, **values: object) -> str:
    return _NOT_IN_XML.sub("\ufffd", _TEMPLATES.get_template(template).render(values))


def ruby_tag(base: str, reading: str) -> str:
    return f"<ruby>{base}<rp>（</rp><rt>{reading}</rt><rp>）</rp></ruby>"


@pass_context
def _prose(context: Context, text: str) -> Markup:
    written = _upright if context["vertical"] else partial(escape, quote=False)
    html = "".join(_tagged(run, written(run.text)) for run in runs(isolated(text)))
    return Markup(LINE_BREAK.sub("<br/>", html))


def _tagged(run: Run, html: str) -> str:
    match run:
        case Ruby():
            return ruby_tag(html, escape(run.reading))
        case Emphasis():
            return f"<em>{html}</em>"
    return html


def _upright(text: str) -> str:
    return _UPRIGHT.sub(r'<span class="tcy">\1</span>', escape(text, quote=False))


_TEMPLATES = Environment(
    loader=PackageLoader("service.narrative.formats"),
    autoescape=select_autoescape(disabled_extensions=("css",), default=True),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
    auto_reload=False,
)
_TEMPLATES.filters.update(prose=_prose, plain=plain)
_TEMPLATES.globals.update(colours=COLOURS)
