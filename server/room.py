"""What a running server holds, for its views to reach."""

from dataclasses import dataclass, field

from flask import current_app, request

from printables.links import link
from server.addresses import Whereabouts
from server.records import TableRecord
from server.store import Store
from server.throttle import Throttle


@dataclass
class Room:
    store: Store
    key: str = field(repr=False)
    whereabouts: Whereabouts
    throttle: Throttle = field(default_factory=Throttle)
    phones_seen: dict[str, float] = field(default_factory=dict)  # by table code, on the monotonic clock

    @property
    def screen_address(self) -> str | None:
        """What the codes on screen hold. None on a computer with neither a network nor a name."""
        return self.whereabouts.on_screen(self.store.setting("screen_address"))

    @property
    def link_base(self) -> str:
        return self.screen_address or request.url_root.rstrip("/")

    def join_url(self, table: TableRecord) -> str:
        return link(self.link_base, table.code)


def room() -> Room:
    found: Room = current_app.extensions["room"]
    return found
