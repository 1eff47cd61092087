"""The subcommands of `nimcups lab`."""
