"""What a running server holds, for its views to reach."""

from dataclasses import dataclass, field

from flask import current_app, request
from markupsafe import Markup

from kit.refusal import Refusal
from printables.links import link
from server.addresses import Whereabouts
from server.forecasting import Forecaster
from server.paper_reminders import PaperReminders
from server.records import CourseRecord, TableRecord
from server.store import Store
from server.throttle import Throttle
from server.trails import Trail


@dataclass
class Room:
    store: Store
    key: str = field(repr=False)
    whereabouts: Whereabouts
    throttle: Throttle = field(default_factory=Throttle)
    phones_seen: dict[str, float] = field(default_factory=dict)  # by table code, on the monotonic clock
    paper_reminders: PaperReminders = field(default_factory=PaperReminders)
    forecaster: Forecaster = field(default_factory=Forecaster)
    trails: dict[str, Trail] = field(default_factory=dict)  # by table id
    tiles: dict[str, tuple[object, Markup]] = field(default_factory=dict)  # by table id: what it shows, and its HTML
    boards: dict[str, tuple[float, str, bytes]] = field(default_factory=dict)  # by course id: good until, ETag, HTML

    @property
    def screen_address(self) -> str | None:
        """What the codes on screen hold. None on a computer with neither a network nor a name."""
        return self.whereabouts.on_screen(self.store.setting("screen_address"))

    @property
    def link_base(self) -> str:
        return self.screen_address or request.url_root.rstrip("/")

    def table_of(self, course: CourseRecord, table_id: str) -> TableRecord:
        if (table := self.store.table(table_id)).course_id != course.id:
            raise Refusal("not_found")
        return table

    def join_url(self, table: TableRecord) -> str:
        return link(self.link_base, table.code)


def room() -> Room:
    found: Room = current_app.extensions["room"]
    return found
