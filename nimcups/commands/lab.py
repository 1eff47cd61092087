import click

from nimcups.lab import classify, play, selfplay

command = click.Group(
    "lab",
    [classify.command, selfplay.command, play.command],
    help="When cups run out: a neural network learns Nim with several heaps.",
    short_help="Let a neural network learn Nim with several heaps.",
)
