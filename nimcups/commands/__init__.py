"""One thin module per subcommand, named after it, with the subcommand in its `command`."""
