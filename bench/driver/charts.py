"""SVG charts. They have a white ground of their own, so that they can be read on a dark page."""

import math
from collections.abc import Callable, Mapping, Sequence
from html import escape

from driver.model import is_ours
from driver.text import count, label, ratio

WIDTH = 880
INK, GRID, OURS, THEIRS = "#24292f", "#e1e4e8", "#0072b2", "#a8b0b8"
COLOURS = {
    "gobits": OURS,
    "boost": "#d55e00",
    "absl": "#e69f00",
    "khash": "#009e73",
    "stb": "#cc79a7",
    "uthash": "#8c6d31",
    "glib": "#8a8f98",
    "go": "#5e3c99",
}

Series = Mapping[str, Mapping[int, float]]


def _text(x: float, y: float, words: str, anchor: str = "start", bold: bool = False) -> str:
    weight = ' font-weight="bold"' if bold else ""
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}"{weight}>{escape(words)}</text>'


def _box(x: float, y: float, width: float, height: float, colour: str) -> str:
    return f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height}" fill="{colour}"/>'


def _picture(title: str, height: float, parts: Sequence[str]) -> str:
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height:.0f}" '
        f'viewBox="0 0 {WIDTH} {height:.0f}" font-family="sans-serif" font-size="12" fill="{INK}">'
    )
    ground = _box(0, 0, WIDTH, height, "#fff")
    heading = f'<text x="12" y="22" font-size="14" font-weight="bold">{escape(title)}</text>'
    name = f"<title>{escape(title)}</title>"
    return "\n".join([opening, name, ground, heading, *parts, "</svg>\n"])


def _log_scale(low: float, high: float, start: float, end: float) -> Callable[[float], float]:
    span = math.log(high / low) or 1
    return lambda value: start + (end - start) * math.log(value / low) / span


def lines(title: str, panels: Mapping[str, Series]) -> str:
    """Panels side by side, each with a line for each contender: figure by size, on log scales."""
    points = [p for series in panels.values() for line in series.values() for p in line.items()]
    if not points:
        return _picture(f"{title}: no figures", 36, [])
    sizes, values = sorted({size for size, _ in points}), [value for _, value in points]
    low, high = min(values) / 1.2, max(values) * 1.2
    top, bottom, step = 62, 300, (WIDTH - 44) / len(panels)
    labelled = sizes if len(sizes) <= 4 else sizes[::2]
    y = _log_scale(low, high, bottom, top)
    ticks = [t for e in range(-2, 7) for t in (10.0**e, 3 * 10.0**e) if low <= t <= high]
    parts = [_text(38, y(tick) + 4, f"{tick:g}", "end") for tick in ticks]
    for i, (name, series) in enumerate(panels.items()):
        left, width = 44 + i * step, step - 14
        x = _log_scale(sizes[0], sizes[-1], left + 10, left + width - 10)
        parts.append(_text(left + width / 2, top - 12, name, "middle", bold=True))
        parts += [_box(left, y(tick), width, 1, GRID) for tick in ticks]
        parts += [_text(x(size), bottom + 16, count(size), "middle") for size in labelled]
        for contender, line in reversed(list(series.items())):
            path = " ".join(f"{x(size):.1f},{y(value):.1f}" for size, value in line.items())
            parts.append(
                f'<polyline points="{path}" fill="none" stroke="{COLOURS.get(contender, THEIRS)}" '
                f'stroke-width="{3 if contender == "gobits" else 1.5}" stroke-linejoin="round"/>'
            )
    left = 44.0
    for contender in dict.fromkeys(name for series in panels.values() for name in series):
        parts.append(_box(left, bottom + 36, 18, 4, COLOURS.get(contender, THEIRS)))
        parts.append(_text(left + 23, bottom + 42, label(contender)))
        left += 42 + 6.6 * len(label(contender))
    return _picture(title, bottom + 56, parts)


def bars(
    title: str,
    panels: Mapping[str, Mapping[str, float]],
    show: Callable[[float], str],
) -> str:
    """Panels side by side, each with a bar for each contender, shortest first."""
    parts = []
    step = WIDTH / len(panels)
    for i, (name, figures) in enumerate(panels.items()):
        left, room = i * step + 136, step - 200
        high = max(figures.values(), default=1)
        parts.append(_text(left, 50, name, bold=True))
        for row, contender in enumerate(sorted(figures, key=figures.__getitem__)):
            y, value = 60 + 20 * row, figures[contender]
            length = room * value / high
            parts.append(_text(left - 6, y + 12, label(contender), "end"))
            parts.append(_box(left, y, length, 15, OURS if is_ours(contender) else THEIRS))
            parts.append(_text(left + length + 5, y + 12, show(value)))
    return _picture(title, 68 + 20 * max(map(len, panels.values())), parts)


def _tint(value: float) -> str:
    """White at 1, deepening to blue at 1/2 and to orange at 2."""
    depth = min(abs(math.log2(value)), 1)
    full = (86, 180, 233) if value < 1 else (240, 130, 60)
    return "#" + "".join(f"{round(255 + (channel - 255) * depth):02x}" for channel in full)


def grid(title: str, columns: Sequence[str], rows: Mapping[str, Sequence[float | None]]) -> str:
    """A table of ratios, each on a ground whose colour shows who leads."""
    left, top, height = 110, 70, 20
    width = (WIDTH - left - 12) / len(columns)
    parts = []
    for i, column in enumerate(columns):
        for line, words in enumerate(reversed(column.split("-"))):
            parts.append(_text(left + (i + 0.5) * width, top - 6 - 14 * line, words, "middle"))
    for row, (name, values) in enumerate(rows.items()):
        y = top + row * height
        parts.append(_text(left - 6, y + 14, name, "end"))
        for i, value in enumerate(values):
            if value is not None:
                parts.append(_box(left + i * width, y, width - 1, height - 1, _tint(value)))
                parts.append(_text(left + (i + 0.5) * width, y + 14, ratio(value), "middle"))
    return _picture(title, top + len(rows) * height + 10, parts)
