"""Simulated games as a score sheet's rows, and rows as files of every format."""

import csv
import io
import zipfile
from xml.sax.saxutils import escape, quoteattr

import openpyxl
import xlwt

from kit.table import games_played
from printables.sheets.reading import read_course
from tests.games import run

PLAYED = run(seed=3)
CUPS = range(10, 1, -1)


def lines(words=("game", "cup ", "winner", "machine", "human"), blank="", chip="{}", table=PLAYED):
    game, cup, winner, machine, human = words
    rows = [[game, *(f"{cup}{each}" for each in CUPS), winner]]
    for played in games_played(table):
        drawn = {draw.cup: chip.format(draw.chip) for draw in played.draws}
        rows.append(
            [
                str(played.number),
                *(drawn.get(each, blank) for each in CUPS),
                machine if played.winner == "machine" else human,
            ]
        )
    return rows


def saved(rows, separator=",", encoding="utf-8", end="\r\n"):
    return end.join(separator.join(row) for row in rows).encode(encoding)


def workbook(**worksheets):
    book, written = openpyxl.Workbook(), io.BytesIO()
    for name, rows in worksheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append([float(cell) if cell.isdigit() else cell or None for cell in row])
    book.save(written)
    return written.getvalue()


def text(rows, separator=",", encoding="utf-8"):
    written = io.StringIO()
    csv.writer(written, delimiter=separator).writerows(rows)
    return written.getvalue().encode(encoding)


def xls(**worksheets):
    book, written = xlwt.Workbook(), io.BytesIO()
    for name, rows in worksheets.items():
        sheet = book.add_sheet(name)
        for down, row in enumerate(rows):
            for across, cell in enumerate(row):
                if cell:
                    sheet.write(down, across, float(cell) if cell.isdigit() else cell)
    book.save(written)
    return written.getvalue()


def zipped(parts):
    written = io.BytesIO()
    with zipfile.ZipFile(written, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return written.getvalue()


def ods_of(tables, manifest=""):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text", "manifest")
    )
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "content.xml": f"<office:document-content {spaces}>{body}</office:document-content>",
            "META-INF/manifest.xml": f"<manifest:manifest {spaces}>{manifest}</manifest:manifest>",
        }
    )


def ods(**worksheets):
    """Each worksheet ends with a million empty rows, as it does once whole columns were formatted."""

    def cell(value):
        held = f'"float" office:value="{value}"' if value.isdigit() else '"string"'
        filled = f"<table:table-cell office:value-type={held}><text:p>{escape(value)}</text:p></table:table-cell>"
        return filled if value else "<table:table-cell/>"

    def table(name, rows):
        filled = "".join(f"<table:table-row>{''.join(map(cell, row or ['']))}</table:table-row>" for row in rows)
        empty = '<table:table-cell table:number-columns-repeated="1024"/>'
        rest = f'<table:table-row table:number-rows-repeated="1000000">{empty}</table:table-row>'
        return f"<table:table table:name={quoteattr(name)}>{filled}{rest}</table:table>"

    return ods_of("".join(table(name, rows) for name, rows in worksheets.items()))


WORKBOOKS = {"xlsx": workbook, "ods": ods, "xls": xls}
FORMATS = {"csv": text} | {name: lambda rows, make=make: make(games=rows) for name, make in WORKBOOKS.items()}


def tables_in(reading):
    """Each table's name, games and cups."""
    assert [problem.words() for problem in reading.problems] == []
    played = ((log.name, log.fold(reading.course.rules)) for log in reading.course.tables)
    return [(name, table.games, table.cups) for name, table in played]


def read(rows, **more):
    return read_course(text(rows), "sheet.csv", **more)
