# --- Time and motion ---


class Body(NamedTuple):
    position: Vec2
    velocity: Vec2


Field = Callable[[Vec2], Vec2]


class Timed(NamedTuple):
    """A world, and the seconds that it has yet to live through."""

    world: object
    owed: float


# After a long pause, skip the time instead of racing through it.
MOST_OWED = 0.25


# So that rounding can't put off a step that is exactly due.
SLACK = 1e-9


def take_fixed_steps(
    timed: Timed, step: Callable, elapsed: float, dt: float
) -> Timed:
    """Once a frame: takes every whole step of dt that is due."""
    world, owed = timed
    owed += min(elapsed, MOST_OWED)
    while owed >= dt - SLACK:
        world = step(world)
        owed -= dt
    return Timed(world, owed)


def easing_share(share_per_60th: float, dt: float) -> float:
    """The share of a gap to close in dt seconds."""
    left = (1 - share_per_60th) ** (60 * dt)
    return 1 - left


def ease_towards(
    position: Vec2, target: Vec2, share_per_60th: float, dt: float
) -> Vec2:
    """Part of the way to the target, at the same pace on any screen."""
    share = easing_share(share_per_60th, dt)
    return point_along(position, target, share)


def euler_step(body: Body, acceleration_at: Field, dt: float) -> Body:
    """Moves at the old velocity. First order; orbits gain energy."""
    x, v = body
    return Body(x + v * dt, v + acceleration_at(x) * dt)


def semi_implicit_euler_step(
    body: Body, acceleration_at: Field, dt: float
) -> Body:
    """Moves at the new velocity. First order; orbits last."""
    velocity = body.velocity + acceleration_at(body.position) * dt
    return Body(body.position + velocity * dt, velocity)


def rk4_step(body: Body, acceleration_at: Field, dt: float) -> Body:
    x, v = body
    v1, a1 = v, acceleration_at(x)
    v2, a2 = v + a1 * dt / 2, acceleration_at(x + v1 * dt / 2)
    v3, a3 = v + a2 * dt / 2, acceleration_at(x + v2 * dt / 2)
    v4, a4 = v + a3 * dt, acceleration_at(x + v3 * dt)
    return Body(
        x + (v1 + 2 * v2 + 2 * v3 + v4) * dt / 6,
        v + (a1 + 2 * a2 + 2 * a3 + a4) * dt / 6,
    )


def verlet_step(
    current: Vec2, previous: Vec2, acceleration: Vec2, dt: float
) -> Vec2:
    """The next position: repeat the last move, and add the nudge."""
    last_move = current - previous
    nudge = acceleration * dt**2
    return current + last_move + nudge


def verlet_start(
    position: Vec2, velocity: Vec2, acceleration: Vec2, dt: float
) -> Vec2:
    """The position one step ago: x − v δt + a δt²/2."""
    back = position - velocity * dt
    return back + acceleration * dt**2 / 2


def verlet_velocity(
    current: Vec2, previous: Vec2, acceleration: Vec2, dt: float
) -> Vec2:
    """The velocity at current: verlet_start, worked backwards."""
    average = (current - previous) / dt
    return average + acceleration * dt / 2


def verlet_retime(
    current: Vec2,
    previous: Vec2,
    acceleration: Vec2,
    old_dt: float,
    new_dt: float,
) -> Vec2:
    """The previous position to use when the step changes length."""
    v = verlet_velocity(current, previous, acceleration, old_dt)
    return verlet_start(current, v, acceleration, new_dt)


def verlet_path(
    current: Vec2,
    previous: Vec2,
    acceleration_at: Field,
    dt: float,
    steps: int,
    find_landing: Callable[[Vec2, Vec2], Vec2 | None] | None = None,
) -> list[Vec2]:
    """current and the positions after it, up to any landing."""
    path = [current]
    for _ in range(steps):
        acceleration = acceleration_at(current)
        after = verlet_step(current, previous, acceleration, dt)
        landing = find_landing(current, after) if find_landing else None
        if landing is not None:
            return [*path, landing]
        path.append(after)
        previous, current = current, after
    return path


def inverse_square_pull(position: Vec2) -> Vec2:
    """Gravity: −x/|x|³, of size 1/r². The very centre has no pull."""
    r = abs(position)
    return -position / r**3 if r else Vec2(0, 0)
