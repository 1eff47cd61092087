"""Courses as files: the score sheet as CSV or XLSX, and the whole log as JSON.

A sheet is read in three steps: `cells` (bytes to text cells), `rows` (cells to rows that know their columns), and
`games` (rows to events, through the same rules as a phone's taps). `reading` joins them.
"""
