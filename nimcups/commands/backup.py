from pathlib import Path

import click

from nimcups.options import data_option
from nimcups.output import output_file


@click.command()
@click.argument("file", **output_file())
@data_option
def command(file: Path, data: Path) -> None:
    """Copy all courses into one file, even while serving.

    To restore, put the file into an empty folder as nimcups.sqlite3, and serve with --data set to that folder.

    \b
    Example:
      nimcups backup courses.sqlite3
    """
    from server.data_folder import naming_the_folder
    from server.database import FILE_NAME, back_up

    with naming_the_folder(data, os_errors=False):
        back_up(data / FILE_NAME, file)
    click.echo(f"Wrote {file}", err=True)
