from pathlib import Path

import click

from kit.rules import Rules
from nimcups import output
from nimcups.options import language_option, rules_options
from nimcups.reading import SHEET, read_file
from printables.paper.stock import PAPERS
from printables.rule_words import game_summary
from printables.terms import marked
from printables.words import _, number, percent


@click.command()
@click.argument("file", type=SHEET)
@output.json_option
@click.option("--report", help="Write the report, a .pdf to hand out.", **output.output_file("pdf"))
@click.option("--paper", type=click.Choice(list(PAPERS), case_sensitive=False), default="a4", help="[a4]")
@click.option("--skip", multiple=True, metavar="ROWS", help="Leave out the games in these rows, such as 4,9.")
@click.option("--accept", multiple=True, metavar="ROWS", help="Take these rows as played, despite a forgotten discard.")
@click.option("--opponent", metavar="perfect|random|class|RATE", help="Whom the simulated learners face. [perfect]")
@click.option("--finish", is_flag=True, help="Play unfinished tables to the end by simulation.")
@language_option
@rules_options(optional=True)
def command(
    file: Path,
    as_json: bool,
    report: Path | None,
    paper: str,
    skip: tuple[str, ...],
    accept: tuple[str, ...],
    opponent: str | None,
    finish: bool,
    rules: Rules | None,
) -> None:
    """Review a score sheet or an export, with no server.

    \b
    Examples:
      nimcups review sheet.csv --report report.pdf
      nimcups review sheet.xlsx --stones 7 --skip 4 --accept 12
    """
    from kit.review.course import Review
    from kit.review.options import options_from_text
    from printables.words import review as words

    options = options_from_text({"finish": str(finish)} | ({"opponent": opponent} if opponent else {}))
    way_out = _("To go on without changing the file, add --skip ROW or --accept ROW.")
    reading = read_file(file, rules, skip, accept, way_out)
    review = Review(reading.course, options)
    if as_json:
        output.print_json(review.as_json() | {"warnings": reading.warnings})
    else:
        click.echo(
            "\n".join(filter(None, (game_summary(review.rules), words.kind_note(review), *words.class_words(review))))
        )
        rows = [[_("Table"), _("Games"), _("Defeats"), _("Chance to win"), ""]]
        for each in review.tables:
            counts = [number(each.table.games), number(each.table.defeats), percent(each.history.chances[-1])]
            rows.append([marked(each.name, each.kind), *counts, words.table_status(each)])
        output.print_table(rows)
        for each in review.tables:
            click.echo(f"{each.name}: {' '.join(words.table_words(each, finish=finish))}")
        click.echo("\n" + "\n".join(words.comparison_words(review)))
    if report:
        from printables.report import report as report_pdf

        output.save(report, report_pdf(review, paper))
