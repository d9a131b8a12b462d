# --- Lines, segments, boxes and arcs ---


@dataclass(frozen=True)
class Ball:
    position: Vec2
    velocity: Vec2
    radius: float
    mass: float = 1


class Box(NamedTuple):
    """An upright rectangle. (x, y) is the corner with the least of each."""

    x: float
    y: float
    width: float
    height: float


class Segment(NamedTuple):
    a: Vec2
    b: Vec2
    radius: float = 0


class ArcPaddle(NamedTuple):
    """Upright and solid, with a curved face and a straight back."""

    position: Vec2
    facing: int
    height: float
    arc_radius: float
    end_width: float


class Clearance(NamedTuple):
    gap: float
    normal: Vec2


def distance_to_line(p: Vec2, a: Vec2, b: Vec2) -> float:
    """How far p is from the endless line through a and b."""
    along = b - a
    base = abs(along)
    if base == 0:
        return abs(p - a)
    area = abs(along.cross(p - a))
    return area / base


def point_along(a: Vec2, b: Vec2, t: float) -> Vec2:
    """s(t) = a + t(b − a): a at t = 0, b at t = 1."""
    return a + (b - a) * t


def project_onto_line(p: Vec2, a: Vec2, b: Vec2) -> float:
    """The t of the point on the endless line that is nearest to p."""
    along = b - a
    length_squared = along.dot(along)
    if length_squared == 0:
        return 0
    return (p - a).dot(along) / length_squared


def foot_on_line(p: Vec2, a: Vec2, b: Vec2) -> Vec2:
    """The point of the endless line that is nearest to p."""
    return point_along(a, b, project_onto_line(p, a, b))


def closest_point_on_segment(p: Vec2, a: Vec2, b: Vec2) -> Vec2:
    """The point between a and b that is nearest to p."""
    t_hat = project_onto_line(p, a, b)
    t_star = clamp(t_hat, 0, 1)
    return point_along(a, b, t_star)


def distance_to_segment(p: Vec2, a: Vec2, b: Vec2) -> float:
    """How far p is from the segment that runs from a to b."""
    closest = closest_point_on_segment(p, a, b)
    return abs(p - closest)


def closest_point_on_box(p: Vec2, box: Box) -> Vec2:
    """The point of a solid box that is nearest to p."""
    x = clamp(p.x, box.x, box.x + box.width)
    y = clamp(p.y, box.y, box.y + box.height)
    return Vec2(x, y)


def distance_to_box(p: Vec2, box: Box) -> float:
    """How far p is from a solid box: 0 anywhere inside."""
    return abs(p - closest_point_on_box(p, box))


def box_normal(p: Vec2, box: Box) -> Vec2:
    """The unit vector from a box towards p."""
    if away := p - closest_point_on_box(p, box):
        return away.normalize()
    # Inside, the way out is through the nearest face.
    x, y = p.x - box.x - box.width / 2, p.y - box.y - box.height / 2
    if box.width / 2 - abs(x) < box.height / 2 - abs(y):
        return Vec2(-1 if x < 0 else 1, 0)
    return Vec2(0, -1 if y < 0 else 1)


def nearest_two(
    p: Vec2, joints: Sequence[Vec2], reach: float
) -> list[int]:
    """The indexes of up to two joints within reach, nearest first."""
    gaps = [(abs(p - joint), i) for i, joint in enumerate(joints)]
    return [i for d, i in heapq.nsmallest(2, gaps) if d <= reach]


def arc_tilt(contact_offset: float, arc_radius: float) -> float:
    """The face's tilt, in radians, at a contact's offset."""
    if not arc_radius:
        return (
            math.copysign(math.pi / 2, contact_offset)
            if contact_offset
            else 0
        )
    return math.asin(clamp(contact_offset / arc_radius, -1, 1))


def arc_sag(offset: float, arc_radius: float) -> float:
    """How far the face has fallen back, offset from its middle."""
    rest = max(0, arc_radius**2 - offset**2)
    return offset**2 / (arc_radius + math.sqrt(rest))


def point_on_arc(paddle: ArcPaddle, offset: float) -> Vec2:
    sag = arc_sag(offset, paddle.arc_radius)
    return paddle.position + Vec2(-paddle.facing * sag, offset)


def arc_center(paddle: ArcPaddle) -> Vec2:
    return paddle.position - Vec2(paddle.facing * paddle.arc_radius, 0)


def within_arc(paddle: ArcPaddle, normal: Vec2) -> bool:
    """Whether a direction from the circle's centre meets the face."""
    offset = abs(normal.y) * paddle.arc_radius
    return normal.x * paddle.facing > 0 and offset <= paddle.height / 2


def straight_edges(paddle: ArcPaddle) -> list[Segment]:
    """The back, the two cut ends, and the face too if it is flat."""
    low = point_on_arc(paddle, -paddle.height / 2)
    high = point_on_arc(paddle, paddle.height / 2)
    back = Vec2(-paddle.facing * paddle.end_width, 0)
    edges = [
        Segment(low + back, high + back),
        Segment(low + back, low),
        Segment(high + back, high),
    ]
    if paddle.arc_radius == math.inf:
        edges.append(Segment(low, high))
    return edges


def nearest_on_outline(p: Vec2, paddle: ArcPaddle) -> Vec2:
    edges = straight_edges(paddle)
    points = [closest_point_on_segment(p, a, b) for a, b, _ in edges]
    if paddle.arc_radius < math.inf:
        center = arc_center(paddle)
        outward = (p - center).normalize()
        if within_arc(paddle, outward):
            points.append(center + outward * paddle.arc_radius)
    return min(points, key=lambda point: abs(p - point))


def arc_clearance(p: Vec2, paddle: ArcPaddle) -> Clearance:
    """How far p is outside (below 0 inside), and the way out."""
    offset = p.y - paddle.position.y
    back = straight_edges(paddle)[0]
    inside = (
        abs(offset) < paddle.height / 2
        and (p.x - back.a.x) * paddle.facing > 0
        and (p.x - point_on_arc(paddle, offset).x) * paddle.facing < 0
    )
    sign = -1 if inside else 1
    out = (p - nearest_on_outline(p, paddle)) * sign
    normal = out.normalize(Vec2(paddle.facing, 0))
    return Clearance(abs(out) * sign, normal)
