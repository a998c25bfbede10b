"""What the HTML page and the EPUB share: templates that write well-formed XHTML."""

import re
from functools import partial
from html import escape

from jinja2 import Environment, PackageLoader, StrictUndefined, pass_context, select_autoescape
from jinja2.runtime import Context
from markupsafe import Markup

from domain.table.text import LINE_BREAK, without_ruby
from service.narrative.ruby import rendered, ruby_tag

# One for each speaker, dark enough to read on paper.
COLOURS = ("#b3392f", "#1f62a8", "#2c7542", "#8546a3", "#9a5b00", "#0d7377", "#a83672", "#5a6321")

_NOT_IN_XML = re.compile("[\ufffe\uffff]")
# What stands upright in a vertical line: a short number, a doubled mark, a playing card's letter.
_UPRIGHT = re.compile(r"(?<![!-~])(?:[0-9]{1,2}|(?<=[♡♢♧♤])[AJQK])(?![!-~])|(?<![!?])[!?]{2}(?![!?])")


def fill(template: str, **values: object) -> str:
    return _NOT_IN_XML.sub("\ufffd", _TEMPLATES.get_template(template).render(values))


@pass_context
def _prose(context: Context, text: str) -> Markup:
    plain = _upright if context["vertical"] else partial(escape, quote=False)
    html = rendered(text, plain, lambda base, reading: ruby_tag(plain(base), escape(reading)))
    return Markup(LINE_BREAK.sub("<br/>", html))


def _upright(text: str) -> str:
    return _UPRIGHT.sub(r'<span class="tcy">\g<0></span>', escape(text, quote=False))


_TEMPLATES = Environment(
    loader=PackageLoader("service.narrative.formats"),
    autoescape=select_autoescape(disabled_extensions=("css",), default=True),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
    auto_reload=False,
)
_TEMPLATES.filters.update(prose=_prose, without_ruby=without_ruby)
_TEMPLATES.globals.update(colours=COLOURS)
