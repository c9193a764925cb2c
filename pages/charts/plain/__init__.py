"""Live charts, drawn without Plotly: its script is twice the size of all else on the page.

`marks.py` lays a figure out, and `svg.py` and `png.py` paint it. They know the lines, dots, bars,
rules and labels of `style.py`, on axes of numbers.
"""
