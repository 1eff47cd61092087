"""The operator's phone: its routes, its screens, and the events that each button logs."""
