"""What a hook knows of a person ends when they leave their seat."""

from dataclasses import replace

from sqlalchemy import Connection

from domain.table.events import PlayerRemoved, PlayerRenamed, SeatReissued
from service.log import hooks
from service.log.hooks import Trouble
from service.projections.projection import Change, Projection, any_of


def _apply(connection: Connection, change: Change) -> None:
    replaced = {event.target for event in change.events if isinstance(event, SeatReissued | PlayerRemoved)}
    # A reissue with no name is for a lost device, so the same person is still to be mentioned.
    substituted = {event.seat for event in change.events if isinstance(event, PlayerRenamed)}
    for hook in hooks.live(connection, change.after.id):
        if hook.seat in replaced:
            hooks.end(connection, replace(hook, trouble=Trouble("token_replaced", change.after.at)))
        elif substituted & hook.mentions.keys():
            mentions = {seat: user for seat, user in hook.mentions.items() if seat not in substituted}
            hooks.save_settings(connection, replace(hook, mentions=mentions))


HOOK_OWNERS = Projection(any_of(SeatReissued, PlayerRemoved), _apply)
