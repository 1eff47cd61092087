"""Everything printed before a course: one module per thing that the trainer holds.

A printable draws on `page.Page`s, which only record marks. `pdf` plays them back for the printer and `preview` for the
screen, so the two cannot differ. Lengths are in millimetres from the top left corner, type sizes in points.
"""
