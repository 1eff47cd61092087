"""Builds the zip that runs without Python: `python3 run.py bundle`."""
