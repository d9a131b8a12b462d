# --- Sweeping ---


class Hit(NamedTuple):
    """A first touch, a share t of the way through a motion."""

    t: float
    normal: Vec2


class Bounce(NamedTuple):
    """A hit, with the ball as it arrived there."""

    hit: Hit
    ball: Ball


class Moved(NamedTuple):
    ball: Ball
    bounces: list[Bounce]


def earliest(hits: Iterable[Hit | None]) -> Hit | None:
    return min(filter(None, hits), key=lambda hit: hit.t, default=None)


def earlier(first: Hit | None, second: Hit | None) -> Hit | None:
    """The hit that comes first. A tie goes to first."""
    return earliest([first, second])


def sweep_peg(
    start: Vec2, motion: Vec2, peg: Vec2, reach: float
) -> Hit | None:
    """When a moving point first comes within reach of a peg."""
    to_peg = peg - start
    ahead = motion.dot(to_peg)
    length_squared = motion.dot(motion)
    if ahead <= 0 or length_squared == 0:
        return None
    # Pythagoras on the chord, scaled by |motion| to put off dividing.
    aside = motion.cross(to_peg)
    chord = reach**2 * length_squared - aside**2
    if chord < 0:
        return None
    t = max(0, (ahead - math.sqrt(chord)) / length_squared)
    if t > 1:
        return None
    back = (-motion).normalize()
    away = start + motion * t - peg
    return Hit(t, away.normalize(back) if reach > 0 else back)


def sweep_side(
    start: Vec2, motion: Vec2, a: Vec2, b: Vec2, reach: float
) -> Hit | None:
    """When a moving point first comes within reach of a flat side."""
    side = (b - a).perpendicular().normalize()
    height = (start - a).dot(side)
    normal = -side if height < 0 else side
    closing = -motion.dot(normal)
    if closing <= 0:
        return None
    t = max(0, (abs(height) - reach) / closing)
    if t > 1:
        return None
    along = project_onto_line(start + motion * t, a, b)
    return Hit(t, normal) if 0 <= along <= 1 else None


def sweep_circle(
    center: Vec2,
    radius: float,
    motion: Vec2,
    a: Vec2,
    b: Vec2,
    segment_radius: float = 0,
) -> Hit | None:
    """The first touch of a moving circle on a segment, if any."""
    reach = radius + segment_radius
    if distance_to_segment(center, a, b) <= reach:
        normal = contact_normal(center, motion, a, b)
        return Hit(0, normal) if normal.dot(motion) < 0 else None
    side = sweep_side(center, motion, a, b, reach)
    end_a = sweep_peg(center, motion, a, reach)
    end_b = sweep_peg(center, motion, b, reach)
    return earliest([side, end_a, end_b])


def sweep_box(
    center: Vec2, radius: float, motion: Vec2, box: Box
) -> Hit | None:
    """The first touch of a moving circle on a box, if any."""
    if abs(center - closest_point_on_box(center, box)) <= radius:
        normal = box_normal(center, box)
        return Hit(0, normal) if normal.dot(motion) < 0 else None
    x, y, w, h = box
    corners = [
        Vec2(x, y),
        Vec2(x + w, y),
        Vec2(x + w, y + h),
        Vec2(x, y + h),
    ]
    edges = zip(corners, corners[1:] + corners[:1])
    return earliest(
        sweep_circle(center, radius, motion, a, b) for a, b in edges
    )


def sweep_face(
    center: Vec2, radius: float, motion: Vec2, paddle: ArcPaddle
) -> Hit | None:
    """The face is part of one great peg."""
    reach = paddle.arc_radius + radius
    if reach == math.inf:
        return None
    peg = arc_center(paddle)
    # From within the circle, only a straight edge can come first.
    if abs(center - peg) < reach - 1e-9:
        return None
    hit = sweep_peg(center, motion, peg, reach)
    return hit if hit and within_arc(paddle, hit.normal) else None


def sweep_arc(
    center: Vec2, radius: float, motion: Vec2, paddle: ArcPaddle
) -> Hit | None:
    """The first touch of a moving circle on a curved paddle."""
    gap, normal = arc_clearance(center, paddle)
    if gap <= radius:
        return Hit(0, normal) if normal.dot(motion) < 0 else None
    hits = [sweep_face(center, radius, motion, paddle)]
    for a, b, _ in straight_edges(paddle):
        hits.append(sweep_circle(center, radius, motion, a, b))
    return earliest(hits)


def coast(ball: Ball, dt: float) -> Ball:
    """The ball after dt with nothing in its way."""
    return replace(ball, position=ball.position + ball.velocity * dt)


# A wedged ball would bounce for ever: it loses the rest of its step.
MOST_BOUNCES = 1000


# A hair's gap, so that rounding can't leave a ball inside a surface.
SKIN = 1e-9


# Rounding would let a mere point out through the join of two walls.
LEAST_RADIUS = 1e-7


def first_hit(
    ball: Ball, motion: Vec2, segments: Iterable[Segment]
) -> Hit | None:
    """The earliest hit of a moving ball on any of the segments."""
    radius = max(ball.radius, LEAST_RADIUS)
    return earliest(
        sweep_circle(ball.position, radius, motion, *segment)
        for segment in segments
    )


def plain_rebound(ball: Ball, hit: Hit) -> Vec2:
    return reflect(ball.velocity, hit.normal)


def move_ball(
    ball: Ball,
    dt: float,
    find_hit: Callable[[Ball, Vec2], Hit | None],
    rebound: Callable[[Ball, Hit], Vec2] = plain_rebound,
) -> Moved:
    """Moves to each hit in turn, bounces, and spends what is left."""
    bounces: list[Bounce] = []
    time_left = dt
    while len(bounces) < MOST_BOUNCES:
        hit = find_hit(ball, ball.velocity * time_left)
        if not hit:
            return Moved(coast(ball, time_left), bounces)
        ball = coast(ball, time_left * hit.t)
        bounces.append(Bounce(hit, ball))
        position = ball.position + hit.normal * SKIN
        velocity = rebound(ball, hit)
        ball = replace(ball, position=position, velocity=velocity)
        time_left *= 1 - hit.t
    return Moved(ball, bounces)
