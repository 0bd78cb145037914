"""Time against score, beside the peers: one small panel for each graph, as SVG."""

import math
from collections.abc import Iterator
from html import escape

from report import Row

ACROSS, WIDTH, HEIGHT = 4, 228, 172  # panels in a line, and the room for each
LEFT, TOP, INNER_WIDTH, INNER_HEIGHT = 52, 26, 166, 120
HEADER = 52

# Okabe and Ito's colours, and a shape each, so that colour is never needed to tell them apart.
CIRCLE = "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0"
SQUARE = "M-3.5-3.5h7v7h-7z"
MARKS = {
    "fast": ("libbicomm fast", CIRCLE, "#0072b2", "white"),
    "default": ("default", CIRCLE, "#0072b2", "#0072b2"),
    "best": ("best", "M0-5.5L5 0 0 5.5-5 0z", "#0072b2", "#0072b2"),
    "igraph": ("igraph Leiden", SQUARE, "#d55e00", "white"),
    "igraph-10": ("10 iterations", SQUARE, "#d55e00", "#d55e00"),
    "scikit-network": ("scikit-network Louvain", "M0-4.5L4.5 3.5h-9z", "#009e73", "#009e73"),
    "networkit": ("NetworKit PLM", "M-3.5-3.5l7 7m0-7l-7 7", "#666666", "none"),
}
LINES = (("fast", "default", "best"), ("igraph", "igraph-10"))


def mark(name: str, x: float, y: float) -> str:
    return f'<use xlink:href="#{name}" x="{x:.1f}" y="{y:.1f}"/>'


def pad_range(values: list[float], min_span: float) -> tuple[float, float]:
    middle, span = (max(values) + min(values)) / 2, max(max(values) - min(values), min_span)
    return middle - 0.6 * span, middle + 0.6 * span


def score_ticks(low: float, high: float) -> Iterator[tuple[float, str]]:
    power = math.floor(math.log10((high - low) / 4))
    step = next(s * 10**power for s in (1, 2, 5, 10) if (high - low) / (s * 10**power) <= 4.5)
    places = max(0, -math.floor(math.log10(step) + 1e-9))
    for i in range(math.ceil(low / step), math.floor(high / step) + 1):
        yield i * step, f"{i * step:.{places}f}"


def panel(row: Row) -> Iterator[str]:
    points = {n: (math.log10(row[n]["seconds"]), row[n]["score"]) for n in MARKS if row.get(n)}
    quickest, slowest = pad_range([point[0] for point in points.values()], 2)
    low, high = pad_range([point[1] for point in points.values()], 1e-3)

    def to_pixels(log_seconds: float, score: float) -> tuple[float, float]:
        x, y = (log_seconds - quickest) / (slowest - quickest), (high - score) / (high - low)
        return round(INNER_WIDTH * x, 1), round(INNER_HEIGHT * y, 1)

    edges = row["edges"]
    size = f"{edges / 1e6:.3g}M" if edges >= 999_500 else f"{edges / 1e3:.0f}k"
    yield f'<text y="-7"><tspan font-weight="bold">{escape(row["graph"])}</tspan> {size}</text>'
    yield f'<rect width="{INNER_WIDTH}" height="{INNER_HEIGHT}" fill="#f3f3f3"/>'
    for power in range(math.ceil(quickest), math.floor(slowest) + 1):
        x = to_pixels(power, low)[0]
        label = f"{10**power} s" if power >= 0 else f"{1e3 * 10**power:g} ms"
        yield f'<path d="M{x} 0v{INNER_HEIGHT}" stroke="white"/>'
        yield f'<text x="{x}" y="{INNER_HEIGHT + 13}" class="x">{label}</text>'
    for score, label in score_ticks(low, high):
        y = to_pixels(quickest, score)[1]
        yield f'<path d="M0 {y}h{INNER_WIDTH}" stroke="white"/>'
        yield f'<text x="-4" y="{y + 3:.1f}" class="y">{label}</text>'
    for line in LINES:
        corners = " ".join(
            "{},{}".format(*to_pixels(*points[name])) for name in line if name in points
        )
        yield f'<polyline points="{corners}" fill="none" stroke="{MARKS[line[0]][2]}"/>'
    yield from (mark(name, *to_pixels(*point)) for name, point in points.items())


def legend(rows: list[Row]) -> Iterator[str]:
    x = LEFT + 4.0
    yield (
        f'<text x="{LEFT}" y="20" font-size="13">Barber\'s modularity against the time to '
        "optimise, with each graph's edges. Higher and further left is better.</text>"
    )
    for name, (label, shape, colour, fill) in MARKS.items():
        if not any(row.get(name) for row in rows):
            continue
        look = f'stroke="{colour}" stroke-width="1.5" fill="{fill}"'
        yield f'<defs><path id="{name}" d="{shape}" {look}/></defs>'
        yield mark(name, x, 38) + f'<text x="{x + 9:.0f}" y="42">{label}</text>'
        x += 34 + 6 * len(label)


def draw(rows: list[Row]) -> str:
    """Rows of the same graph share a panel."""
    graphs: dict[str, Row] = {}
    for row in rows:
        graphs.setdefault(row["graph"], {}).update(row)
    width, height = ACROSS * WIDTH + 12, HEADER + math.ceil(len(graphs) / ACROSS) * HEIGHT
    lines = [
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{width}" height="{height}" viewBox="0 0 {width} {height}" '
        'font-family="sans-serif" font-size="11">',
        "<style>.x, .y { font-size: 10px; fill: #555; text-anchor: middle }",
        ".y { text-anchor: end }</style>",
        '<rect width="100%" height="100%" fill="white"/>',
        *legend(rows),
    ]
    for i, row in enumerate(graphs.values()):
        x, y = LEFT + i % ACROSS * WIDTH, HEADER + TOP + i // ACROSS * HEIGHT
        lines += [f'<g transform="translate({x} {y})">', *panel(row), "</g>"]
    return "\n".join([*lines, "</svg>\n"])
