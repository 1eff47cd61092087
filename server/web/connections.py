"""Keeps a connection free for the next phone, however many others stand idle."""

import sys
from typing import Any

from waitress.channel import HTTPChannel

MOST_CONNECTIONS = 400  # phones keep theirs open; select() on Windows stops at 512
SPARE = 10  # waitress counts its own sockets too, and must never find itself full while some are idle
_FILES_WANTED = 1024  # macOS starts a process with 256, and select() takes no higher numbers than this
_OTHER_FILES = 96  # the database, the workers' pipes, and large bodies on their way through


def allowed_connections() -> int:
    """Raise the limit on open files, and say how many connections fit under it."""
    if sys.platform == "win32":
        return MOST_CONNECTIONS
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= _FILES_WANTED:
        return MOST_CONNECTIONS
    soft = _FILES_WANTED if hard == resource.RLIM_INFINITY else min(hard, _FILES_WANTED)
    resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))
    return max(2 * SPARE, min(MOST_CONNECTIONS, soft - _OTHER_FILES))


class Connection(HTTPChannel):
    """In a full server, a new one closes the one that has been silent longest. Browsers simply connect again."""

    def __init__(self, server: Any, *arguments: Any, **options: Any) -> None:
        super().__init__(server, *arguments, **options)
        others = server.active_channels.values()
        while len(others) > server.adj.connection_limit - SPARE:
            idle = [each for each in others if each is not self and not each.requests]
            if not idle:
                break
            min(idle, key=lambda each: each.last_activity).handle_close()
