"""The scripts behind the figures in docs/performance.md and docs/lab.md."""
