"""What `serve` and `demo` share."""

import signal
import sys
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

import click

from nimcups.options import Command, data_option, language_option
from printables.links import checked_address
from printables.words import _

if TYPE_CHECKING:
    from server.serving import Server

_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def serving_options(command: Command) -> Command:
    options = (
        click.option("--host", default="0.0.0.0", help="The address to listen on. [all, for the phones]"),
        click.option("--port", type=click.IntRange(0, 65535), default=8310, help="0 takes any free one. [8310]"),
        data_option,
        click.option("--public-url", metavar="URL", help="Where phones find the server, if it is behind a proxy."),
        click.option("--no-browser", is_flag=True, help="Do not open the trainer's page."),
        language_option,
    )
    for option in reversed(options):
        command = option(command)
    return command


def _stop_on_signals(server: "Server") -> None:
    def stop(*arguments: object) -> None:
        for each in _STOP_SIGNALS:
            signal.signal(each, signal.SIG_IGN)  # a second Ctrl-C would break into the tidying up
        server.workers.stop(wait=False)  # first, since waitress waits for the requests that wait for them
        sys.exit()

    for each in _STOP_SIGNALS:
        signal.signal(each, stop)


def serve(
    host: str, port: int, data: Path, public_url: str | None, no_browser: bool, *, demo: str | None = None
) -> None:
    import webbrowser

    from server.actions import demo_course
    from server.addresses import Whereabouts
    from server.data_folder import real_path
    from server.serving import running_link, started

    if not (no_browser or demo) and (link := running_link(data)):
        click.echo(_("Cups and Chips is already running in another window. Opening its page."))
        click.echo(f"\n  {link}\n")
        webbrowser.open(link)
        return
    with started(data, Whereabouts(host, port, checked_address(public_url) if public_url else None)) as server:
        link = server.trainer_link(demo_course(server.store, demo).id if demo else None)
        _stop_on_signals(server)
        click.echo(_("Cups and Chips is running. This is the trainer's link; keep it off the projector:"))
        click.echo(f"\n  {link}\n")
        folder = real_path(data)
        click.echo(_("Courses are kept in {folder}. Leave this window open, and press Ctrl-C to stop.", folder=folder))
        if not no_browser:
            Thread(target=webbrowser.open, args=(link,), daemon=True).start()
        server.waitress.run()
