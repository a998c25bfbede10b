"""Every consequence of an event beyond the log. A command that affects none of them is a bare append."""

from collections.abc import Sequence

from domain.table.message import Event
from domain.table.state import Table
from service.projections.bot_work import BOT_WORK
from service.projections.catalogue.index import CATALOGUE
from service.projections.erasures import ERASURES
from service.projections.hook_owners import HOOK_OWNERS
from service.projections.pictures import PICTURES
from service.projections.projection import Projection
from service.projections.tokens import TOKENS

PROJECTIONS = (TOKENS, ERASURES, PICTURES, CATALOGUE, BOT_WORK, HOOK_OWNERS)


def affected_by(table: Table, events: Sequence[Event]) -> list[Projection]:
    return [projection for projection in PROJECTIONS if projection.is_affected(table, events)]
