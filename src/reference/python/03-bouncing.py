# --- Bouncing ---


class Bounds(NamedTuple):
    """Four walls, from (0, 0) to (width, height)."""

    width: float
    height: float


class AxisMotion(NamedTuple):
    """A ball's motion along one axis."""

    position: float
    velocity: float


def touches(ball: Ball, a: Vec2, b: Vec2) -> bool:
    """Whether a ball touches the band that runs from a to b."""
    d = distance_to_segment(ball.position, a, b)
    return d <= ball.radius


def part_along(v: Vec2, direction: Vec2) -> Vec2:
    """The part of v that runs along a direction of length 1."""
    return direction * direction.dot(v)


def reflect_along(velocity: Vec2, direction: Vec2) -> Vec2:
    """v′ = 2(r·v)r − v. The direction r has length 1."""
    along = part_along(velocity, direction)
    return 2 * along - velocity


def reflect(
    velocity: Vec2, normal: Vec2, restitution: float = 1
) -> Vec2:
    """v′ = v − (1 + e)(n·v)n. The normal has length 1."""
    across = normal * normal.dot(velocity)
    return velocity - (1 + restitution) * across


def reflect_off_moving(
    velocity: Vec2, normal: Vec2, surface: Vec2, restitution: float = 1
) -> Vec2:
    """Reflects as the moving surface sees it, then adds its motion back."""
    relative = velocity - surface
    if relative.dot(normal) >= 0:
        return velocity
    return reflect(relative, normal, restitution) + surface


def contact_normal(p: Vec2, velocity: Vec2, a: Vec2, b: Vec2) -> Vec2:
    """The unit vector from the segment's closest point towards p."""
    t = project_onto_line(p, a, b)
    if not 0 < t < 1 and (away := p - (a if t <= 0 else b)):
        return away.normalize()
    # Beside the segment, its own direction gives an exact normal.
    side = (b - a).perpendicular().normalize()
    if not side:
        return (-velocity).normalize(Vec2(0, -1))
    # Dead on the segment, take the side that p came from.
    sign = (b - a).cross(p - a) or -side.dot(velocity)
    return -side if sign < 0 else side


def bounce_off_segment(
    ball: Ball, a: Vec2, b: Vec2, restitution: float = 1
) -> Ball:
    """If touching: push out, and reflect only while approaching."""
    closest = closest_point_on_segment(ball.position, a, b)
    if abs(ball.position - closest) > ball.radius:
        return ball
    velocity = ball.velocity
    normal = contact_normal(ball.position, velocity, a, b)
    approaching = normal.dot(velocity) < 0
    if approaching:
        velocity = reflect(velocity, normal, restitution)
    position = closest + normal * ball.radius
    return replace(ball, position=position, velocity=velocity)


def fold_at_wall(
    x: float, v: float, contact: float, restitution: float = 1
) -> AxisMotion:
    """Folds back a centre that went past contact, where it touches."""
    overshoot = contact - x
    approaching = overshoot * v < 0
    if not approaching:
        return AxisMotion(contact, v)
    return AxisMotion(
        contact + restitution * overshoot, -restitution * v
    )


# Only a ball that all but fills its box can need more.
MOST_FOLDS = 100_000


def fold_between(
    x: float, v: float, low: float, high: float, restitution: float = 1
) -> AxisMotion:
    """Folds as often as it takes to land between low and high."""
    if high <= low:
        return AxisMotion((low + high) / 2, 0)
    for _ in range(MOST_FOLDS):
        contact = clamp(x, low, high)
        if contact == x:
            break
        x, v = fold_at_wall(x, v, contact, restitution)
    return AxisMotion(clamp(x, low, high), v)


def bounce_off_walls(
    ball: Ball, bounds: Bounds, restitution: float = 1
) -> Ball:
    """After a move: folds any overshoot back inside the four walls."""
    p, v, r = ball.position, ball.velocity, ball.radius
    x, vx = fold_between(p.x, v.x, r, bounds.width - r, restitution)
    y, vy = fold_between(p.y, v.y, r, bounds.height - r, restitution)
    return replace(ball, position=Vec2(x, y), velocity=Vec2(vx, vy))


def fall_freely(
    x: float, v: float, gravity: float, dt: float
) -> AxisMotion:
    """Exact under steady gravity: it moves at its average velocity."""
    final = v + gravity * dt
    average = (v + final) / 2
    return AxisMotion(x + average * dt, final)


def reachable_height(
    x: float, v: float, contact: float, gravity: float
) -> float:
    """Energy, as the height above contact that it would reach."""
    return contact - x + v**2 / (2 * gravity)


def fall_and_bounce(
    x: float, v: float, contact: float, gravity: float, dt: float
) -> AxisMotion:
    """Bounces at the instant of contact. Gravity must be above 0."""
    end = fall_freely(x, v, gravity, dt)
    if end.position <= contact:
        return end
    height = reachable_height(x, v, contact, gravity)
    if height <= 0:
        return AxisMotion(contact, 0)
    speed = math.sqrt(2 * gravity * height)
    time_left = dt - (speed - v) / gravity
    # Whole hops that fit in the time left change nothing.
    hop = 2 * speed / gravity
    return fall_freely(
        contact, -speed, gravity, math.fmod(time_left, hop)
    )


def impulse_between(
    closing_speed: float,
    inverse_mass_a: float,
    inverse_mass_b: float,
    restitution: float = 1,
) -> float:
    """The momentum that two bodies trade along their centres' line."""
    change = (1 + restitution) * closing_speed
    return change / (inverse_mass_a + inverse_mass_b)


def collide_balls(
    a: Ball, b: Ball, restitution: float = 1
) -> tuple[Ball, Ball]:
    """If touching: push apart, and trade momentum while closing."""
    between = b.position - a.position
    overlap = a.radius + b.radius - abs(between)
    if overlap < 0:
        return a, b
    normal = between.normalize(Vec2(1, 0))
    closing = (a.velocity - b.velocity).dot(normal)
    wa, wb = 1 / a.mass, 1 / b.mass
    impulse = 0.0
    if closing > 0:
        impulse = impulse_between(closing, wa, wb, restitution)
    push = overlap / (wa + wb)

    def knock(ball: Ball, share: float) -> Ball:
        position = ball.position + normal * push * share
        velocity = ball.velocity + normal * impulse * share
        return replace(ball, position=position, velocity=velocity)

    return knock(a, -wa), knock(b, wb)
