"""One thin module per subcommand, each holding its `command`."""
