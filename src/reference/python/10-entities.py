# --- Entities and systems ---


class Bouncer(NamedTuple):
    """A component: all that a bounce needs to know about a paddle."""

    height: float
    speed: float  # At which it sends a ball away.


class Entity(NamedTuple):
    """A thing in the game, with whichever components it has."""

    position: Vec2
    velocity: Vec2
    bouncer: Bouncer | None = None


class Collision(NamedTuple):
    """A message: the ball is depth inside something, facing 1 or −1."""

    ball: Entity
    other: Entity
    facing: int
    depth: float


class Change(NamedTuple):
    """A message: how much to add to a position and to a velocity."""

    position: Vec2
    velocity: Vec2


def bounce_system(collision: Collision) -> Change | None:
    """A system: reads a collision, and sends out a change, or none."""
    ball, other, facing, depth = collision
    if not other.bouncer or ball.velocity.x * facing >= 0:
        return None
    offset = ball.position.y - other.position.y
    angle = paddle_angle(offset, other.bouncer.height)
    shot = from_angle(angle, other.bouncer.speed)
    wanted = Vec2(shot.x * facing, shot.y)
    return Change(
        position=Vec2(depth * facing, 0),
        velocity=wanted - ball.velocity,
    )


def apply_changes(entity: Entity, changes: Iterable[Change]) -> Entity:
    """Changes add up, so no system has to know about the others."""
    position, velocity = entity.position, entity.velocity
    for change in changes:
        position += change.position
        velocity += change.velocity
    return entity._replace(position=position, velocity=velocity)
