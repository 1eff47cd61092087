from pathlib import Path
from typing import Any

import click

from kit import ratings
from kit.cups import Cups
from kit.rules import Rules
from kit.simulation.setup import LEARNERS, Setup
from kit.solver import OPPONENTS
from nimcups import output
from nimcups.options import language_option, rules_options
from nimcups.reading import SHEET, read_file
from printables.rule_words import cannot_win_warning, game_summary
from printables.words import _, number, percent


def _opponent(ctx: click.Context, option: click.Parameter, text: str) -> float:
    try:
        return OPPONENTS[text] if text in OPPONENTS else float(text)
    except ValueError:
        raise click.BadParameter("give perfect, random or a number from 0 to 1") from None


@click.command()
@click.option("--learner", type=click.Choice(LEARNERS), default="cups", help="Who learns. [cups]")
@click.option(
    "--opponent",
    default="perfect",
    metavar="perfect|random|RATE",
    callback=_opponent,
    help="RATE is its share of random moves. [perfect]",
)
@click.option("--runs", type=click.IntRange(1), default=1000, help="Machines to train. [1000]")
@click.option("--games", type=click.IntRange(1), default=500, help="Games for each. [500]")
@output.seed_option
@click.option("--exact", is_flag=True, help="Solve the cups' Markov chain instead of sampling it.")
@click.option("--luck", type=float, default=0.0, metavar="RATE", help="The share of results that are flipped. [0]")
@click.option("--alpha", type=float, default=ratings.ALPHA, help=f"The learning rate. [{ratings.ALPHA}]")
@click.option("--gamma", type=float, default=ratings.GAMMA, help=f"The discount. [{ratings.GAMMA}]")
@click.option("--epsilon", type=float, default=ratings.EPSILON, help=f"Exploring at the start. [{ratings.EPSILON}]")
@click.option("--decay", type=float, default=ratings.DECAY, help=f"Its factor after each game. [{ratings.DECAY}]")
@click.option("--from", "sheet", type=SHEET, help="Go on from the cups in a score sheet or an export.")
@click.option("--table", type=click.IntRange(1), default=1, help="With --from: which of its tables. [1]")
@output.json_option
@output.plot_option
@click.option("--animate", help="Show one run as a .gif.", **output.output_file("gif"))
@language_option
@rules_options(optional=True)
def command(
    rules: Rules | None,
    sheet: Path | None,
    table: int,
    exact: bool,
    as_json: bool,
    plot: Path | None,
    animate: Path | None,
    **settings: Any,
) -> None:
    """Simulate cups, Q-learning or SARSA.

    \b
    Examples:
      nimcups simulate --exact
      nimcups simulate --learner q-learning --opponent 0.3 --plot curve.png
      nimcups simulate --luck 0.1
    """
    settings["runs"] = 1 if exact else settings["runs"]
    if sheet and settings["learner"] != "cups":
        raise click.BadParameter("a sheet holds cups, not ratings; leave out --learner", param_hint="--from")
    rules, start = _present_cups(sheet, rules, table) if sheet else (rules or Rules(), None)
    setup = Setup(rules, **settings)
    if exact:
        from kit.forecast.exact import solve

        result = solve(setup, start)
    else:
        from kit.simulation.runs import simulate

        with output.progress(_("Simulating"), setup.runs * setup.games) as advance:
            result = simulate(setup, advance, start).as_json()
    if as_json:
        about = {key: getattr(setup, key) for key in ("learner", "opponent", "games", "luck")}
        sampling = {"runs": None if exact else setup.runs, "seed": None if exact else setup.seed}
        output.print_json({"rules": setup.rules.as_json(), "exact": exact} | about | sampling | result)
    else:
        _show(setup, result, exact)
    if plot:
        from printables.figures.simulation import plot as chart

        output.save(plot, chart(setup, result["win_rate"], output.format_of(plot), exact=exact))
    if animate:
        from printables.figures.animation import animation

        output.save(animate, animation(setup, start))


def _present_cups(sheet: Path, rules: Rules | None, table: int) -> tuple[Rules, Cups]:
    course = read_file(sheet, rules).course
    if table > len(course.tables):
        raise click.BadParameter(f"choose one from 1 to {len(course.tables)}", param_hint="--table")
    return course.rules, course.tables[table - 1].fold(course.rules).cups


def _show(setup: Setup, result: dict[str, Any], exact: bool) -> None:
    from printables.words.review import simulation_heading

    click.echo(f"{simulation_heading(setup, exact=exact)}\n{game_summary(setup.rules)}")
    if warning := cannot_win_warning(setup.rules):
        click.echo(warning)
    rows = [["", _("Mean"), percent(0.05), _("Median"), percent(0.95)]]
    for title, spread in ((_("Defeats"), result["defeats"]), (_("Last defeat in game"), result["last_defeat"])):
        if spread:
            levels = ["–" if spread[key] is None else number(spread[key]) for key in ("p5", "median", "p95")]
            rows.append([title, number(spread["mean"], 4 if exact else 1), *levels])
    output.print_table(rows)
    shown = sorted({game for game in (1, 10, 20, 30, 100, setup.games) if game <= setup.games})
    output.print_table(
        [
            [_("Game"), *map(number, shown)],
            [_("Machine won"), *(percent(result["win_rate"][game - 1], 1) for game in shown)],
        ]
    )
    click.echo(_("Runs that ended still beatable: {share}", share=percent(result["still_beatable"], 1)))
