# --- Bricks ---


class BoxesHit(NamedTuple):
    """One bounce, off every box that is touched at that instant."""

    t: float
    normal: Vec2
    boxes: list[Box]


class Smashed(NamedTuple):
    ball: Ball
    bounces: list[Bounce]
    bricks: list[Box]


# Rounding can part two times that ought to be equal.
SAME_INSTANT = 1e-9


def sweep_boxes(
    ball: Ball, motion: Vec2, boxes: Iterable[Box]
) -> BoxesHit | None:
    """The earliest hit on any box. Hits that tie become one."""
    hits = {
        box: hit
        for box in boxes
        if (hit := sweep_box(ball.position, ball.radius, motion, box))
    }
    if not hits:
        return None
    t = min(hit.t for hit in hits.values())
    tied = [box for box in hits if hits[box].t - t <= SAME_INSTANT]
    normals = [hits[box].normal for box in tied]
    normal = sum(normals, Vec2(0, 0)).normalize(normals[0])
    return BoxesHit(t, normal, tied)


def smash_bricks(
    ball: Ball,
    dt: float,
    bricks: Sequence[Box],
    walls: Sequence[Box] = (),
) -> Smashed:
    """One step among bricks, which break, and walls, which don't."""

    def find_hit(ball: Ball, motion: Vec2) -> BoxesHit | None:
        return sweep_boxes(ball, motion, [*walls, *bricks])

    def rebound(ball: Ball, hit: BoxesHit) -> Vec2:
        nonlocal bricks
        bricks = [brick for brick in bricks if brick not in hit.boxes]
        return reflect(ball.velocity, hit.normal)

    ball, bounces = move_ball(ball, dt, find_hit, rebound)
    return Smashed(ball, bounces, list(bricks))
