# --- Finding neighbours ---


class Search(NamedTuple):
    """What a search found, and how many distances it measured."""

    found: list
    tests: int


class Grid(NamedTuple):
    """Square cells of one size, each with a list of indexes."""

    size: float
    cells: dict[Vec2, list[int]]


class Block(NamedTuple):
    first: Vec2
    last: Vec2


def scan_near(points: Sequence[Vec2], p: Vec2, reach: float) -> Search:
    """The points within reach of p, found by testing them all."""
    found = [i for i, q in enumerate(points) if abs(q - p) <= reach]
    return Search(found, tests=len(points))


def cell_of(p: Vec2, size: float) -> Vec2:
    """The column and row of the cell that holds p."""
    return Vec2(math.floor(p.x / size), math.floor(p.y / size))


def file_in_grid(grid: Grid, p: Vec2, index: int) -> None:
    grid.cells.setdefault(cell_of(p, grid.size), []).append(index)


def grid_of(points: Iterable[Vec2], size: float) -> Grid:
    grid = Grid(size, {})
    for i, point in enumerate(points):
        file_in_grid(grid, point, i)
    return grid


def cells_around(p: Vec2, reach: float, size: float) -> Block:
    """The corner cells of the block that covers a circle."""
    corner = Vec2(reach, reach)
    return Block(cell_of(p - corner, size), cell_of(p + corner, size))


def candidates_near(grid: Grid, p: Vec2, reach: float) -> list[int]:
    """Everything filed in that block: it might be within reach."""
    first, last = cells_around(p, reach, grid.size)
    candidates = []
    for y in range(first.y, last.y + 1):
        for x in range(first.x, last.x + 1):
            candidates += grid.cells.get(Vec2(x, y), [])
    return candidates


def grid_near(
    points: Sequence[Vec2], grid: Grid, p: Vec2, reach: float
) -> Search:
    """The points within reach of p, testing only the candidates."""
    candidates = candidates_near(grid, p, reach)
    found = [i for i in candidates if abs(points[i] - p) <= reach]
    return Search(found, tests=len(candidates))


def pairs_among(n: int) -> int:
    """How many different pairs can be made from n things."""
    return n * (n - 1) // 2


def scan_pairs(points: Sequence[Vec2], reach: float) -> Search:
    """Every pair within reach of each other, by testing them all."""
    found = [
        (j, i)
        for i, p in enumerate(points)
        for j in range(i)
        if abs(points[j] - p) <= reach
    ]
    return Search(found, tests=pairs_among(len(points)))


def grid_pairs(points: Sequence[Vec2], reach: float) -> Search:
    """Every pair within reach of each other. The reach is above 0."""
    grid = Grid(reach, {})
    found, tests = [], 0
    for i, p in enumerate(points):
        for j in candidates_near(grid, p, reach):
            tests += 1
            if abs(points[j] - p) <= reach:
                found.append((j, i))
        file_in_grid(grid, p, i)
    return Search(found, tests)
