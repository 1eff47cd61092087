"""The `nimcups` command. Heavy imports wait until a subcommand runs, so that --help is instant."""
