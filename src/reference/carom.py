"""Carom's physics in Python: pixels and seconds, with y pointing down. MIT licence."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple


@dataclass(frozen=True)
class Vec2:
    x: float
    y: float

    def __add__(self, other: Vec2) -> Vec2:
        return Vec2(self.x + other.x, self.y + other.y)

    def __sub__(self, other: Vec2) -> Vec2:
        return Vec2(self.x - other.x, self.y - other.y)

    def __mul__(self, factor: float) -> Vec2:
        return Vec2(self.x * factor, self.y * factor)

    __rmul__ = __mul__

    def __truediv__(self, divisor: float) -> Vec2:
        return Vec2(self.x / divisor, self.y / divisor)

    def __neg__(self) -> Vec2:
        return Vec2(-self.x, -self.y)

    def __abs__(self) -> float:
        return math.hypot(self.x, self.y)

    def __bool__(self) -> bool:
        return bool(self.x or self.y)

    def dot(self, other: Vec2) -> float:
        return self.x * other.x + self.y * other.y

    def cross(self, other: Vec2) -> float:
        return self.x * other.y - self.y * other.x

    def normalize(self, fallback: Vec2 | None = None) -> Vec2:
        if self:
            return self / abs(self)
        return fallback or self

    def perpendicular(self) -> Vec2:
        return Vec2(-self.y, self.x)

    def angle_to(self, other: Vec2) -> float:
        return math.atan2(self.cross(other), self.dot(other))

    def rotate(self, angle: float) -> Vec2:
        quarter = self.perpendicular()
        return self * math.cos(angle) + quarter * math.sin(angle)


@dataclass(frozen=True)
class Ball:
    position: Vec2
    velocity: Vec2
    radius: float
    mass: float = 1


class Bounds(NamedTuple):
    width: float
    height: float


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Hit(NamedTuple):
    t: float
    normal: Vec2


class Body(NamedTuple):
    position: Vec2
    velocity: Vec2


class ArcPaddle(NamedTuple):
    position: Vec2
    facing: int
    height: float
    arc_radius: float
    end_width: float


Field = Callable[[Vec2], Vec2]


def clamp(value: float, low: float, high: float) -> float:
    return max(low, min(high, value))


def distance_to_line(p: Vec2, a: Vec2, b: Vec2) -> float:
    if a == b:
        return abs(p - a)
    return abs((b - a).cross(p - a)) / abs(b - a)


def project_onto_line(p: Vec2, a: Vec2, b: Vec2) -> float:
    along = b - a
    return (p - a).dot(along) / along.dot(along) if along else 0


def closest_point_on_segment(p: Vec2, a: Vec2, b: Vec2) -> Vec2:
    return a + (b - a) * clamp(project_onto_line(p, a, b), 0, 1)


def distance_to_segment(p: Vec2, a: Vec2, b: Vec2) -> float:
    return abs(p - closest_point_on_segment(p, a, b))


def touches(ball: Ball, a: Vec2, b: Vec2) -> bool:
    return distance_to_segment(ball.position, a, b) <= ball.radius


def reflect(velocity: Vec2, normal: Vec2, restitution: float = 1) -> Vec2:
    return velocity - (1 + restitution) * normal.dot(velocity) * normal


def reflect_off_moving(
    velocity: Vec2, normal: Vec2, surface: Vec2, restitution: float = 1
) -> Vec2:
    relative = velocity - surface
    if relative.dot(normal) >= 0:
        return velocity
    return reflect(relative, normal, restitution) + surface


def contact_normal(p: Vec2, velocity: Vec2, a: Vec2, b: Vec2) -> Vec2:
    if away := p - closest_point_on_segment(p, a, b):
        return away.normalize()
    # Dead on the segment, take the side that p came from.
    if side := (b - a).perpendicular().normalize():
        return -side if side.dot(velocity) > 0 else side
    return (-velocity).normalize(Vec2(0, -1))


def bounce_off_segment(
    ball: Ball, a: Vec2, b: Vec2, restitution: float = 1
) -> Ball:
    if not touches(ball, a, b):
        return ball
    velocity = ball.velocity
    normal = contact_normal(ball.position, velocity, a, b)
    if normal.dot(velocity) < 0:
        velocity = reflect(velocity, normal, restitution)
    closest = closest_point_on_segment(ball.position, a, b)
    position = closest + normal * ball.radius
    return replace(ball, position=position, velocity=velocity)


def fold_between(
    x: float, v: float, low: float, high: float, restitution: float
) -> tuple[float, float]:
    if high <= low:
        return (low + high) / 2, 0
    while (contact := clamp(x, low, high)) != x:
        overshoot = contact - x
        if overshoot * v >= 0:  # Already leaving.
            return contact, v
        x, v = contact + restitution * overshoot, -restitution * v
    return x, v


def bounce_off_walls(
    ball: Ball, bounds: Bounds, restitution: float = 1
) -> Ball:
    p, v, r = ball.position, ball.velocity, ball.radius
    x, vx = fold_between(p.x, v.x, r, bounds.width - r, restitution)
    y, vy = fold_between(p.y, v.y, r, bounds.height - r, restitution)
    return replace(ball, position=Vec2(x, y), velocity=Vec2(vx, vy))


def hits_paddle(ball: Ball, paddle: Box) -> bool:
    p, r = ball.position, ball.radius
    return (
        ball.velocity.y > 0
        and p.y - r <= paddle.y <= p.y + r
        and paddle.x <= p.x <= paddle.x + paddle.width
    )


def earliest(hits: Iterable[Hit | None]) -> Hit | None:
    return min(filter(None, hits), key=lambda hit: hit.t, default=None)


def sweep_peg(start: Vec2, motion: Vec2, peg: Vec2, reach: float) -> Hit | None:
    ahead, aside = motion.dot(peg - start), motion.cross(peg - start)
    chord = reach**2 * motion.dot(motion) - aside**2
    if ahead <= 0 or chord < 0:
        return None
    t = max(0, (ahead - math.sqrt(chord)) / motion.dot(motion))
    away = start + motion * t - peg if reach else -motion
    return Hit(t, away.normalize()) if t <= 1 else None


def sweep_side(
    start: Vec2, motion: Vec2, a: Vec2, b: Vec2, reach: float
) -> Hit | None:
    normal = (b - a).perpendicular().normalize()
    height = normal.dot(start - a)
    if height < 0:
        normal, height = -normal, -height
    closing = -motion.dot(normal)
    if closing <= 0:
        return None
    t = max(0, (height - reach) / closing)
    beside = 0 <= project_onto_line(start + motion * t, a, b) <= 1
    return Hit(t, normal) if t <= 1 and beside else None


def sweep_circle(
    center: Vec2,
    radius: float,
    motion: Vec2,
    a: Vec2,
    b: Vec2,
    segment_radius: float = 0,
) -> Hit | None:
    reach = radius + segment_radius
    if distance_to_segment(center, a, b) <= reach:
        normal = contact_normal(center, motion, a, b)
        return Hit(0, normal) if normal.dot(motion) < 0 else None
    ends = [sweep_peg(center, motion, end, reach) for end in (a, b)]
    return earliest([sweep_side(center, motion, a, b, reach), *ends])


def paddle_angle(
    offset: float, height: float, max_angle: float = math.pi / 4
) -> float:
    return clamp(2 * offset / height, -1, 1) * max_angle if height else 0


def arc_tilt(contact_offset: float, arc_radius: float) -> float:
    if not arc_radius:
        return math.copysign(math.pi / 2, contact_offset) if contact_offset else 0
    return math.asin(clamp(contact_offset / arc_radius, -1, 1))


def sweep_arc(
    center: Vec2, radius: float, motion: Vec2, paddle: ArcPaddle
) -> Hit | None:
    """For a ball that starts clear of a paddle with a finite arc radius."""
    half, big = paddle.height / 2, paddle.arc_radius
    hub = paddle.position - Vec2(paddle.facing * big, 0)
    tip = hub.x + paddle.facing * math.sqrt(big**2 - half**2)
    back = tip - paddle.facing * paddle.end_width
    top, bottom = hub.y - half, hub.y + half
    outline = [Vec2(tip, top), Vec2(back, top), Vec2(back, bottom), Vec2(tip, bottom)]
    edges = zip(outline, outline[1:])
    hits = [sweep_circle(center, radius, motion, a, b) for a, b in edges]
    if abs(center - hub) >= big + radius:
        face = sweep_peg(center, motion, hub, big + radius)
        if face and face.normal.x * paddle.facing > 0:
            hits.append(face if abs(face.normal.y) * big <= half else None)
    return earliest(hits)


def limit_steepness(velocity: Vec2, forward: Vec2, max_angle: float) -> Vec2:
    angle = forward.angle_to(velocity)
    return velocity.rotate(clamp(angle, -max_angle, max_angle) - angle)


def limit_flatness(velocity: Vec2, axis: Vec2, least_angle: float) -> Vec2:
    along = -axis if axis.dot(velocity) < 0 else axis
    angle = along.angle_to(velocity)
    if abs(angle) >= least_angle:
        return velocity
    side = -1 if angle < 0 else 1
    return velocity.rotate(side * least_angle - angle)


def speed_up(velocity: Vec2, gain: float, top_speed: float = math.inf) -> Vec2:
    speed = abs(velocity)
    if speed >= top_speed:
        return velocity
    return velocity.normalize() * min(speed + gain, top_speed)


def closest_point_on_box(p: Vec2, box: Box) -> Vec2:
    x = clamp(p.x, box.x, box.x + box.width)
    y = clamp(p.y, box.y, box.y + box.height)
    return Vec2(x, y)


def box_normal(p: Vec2, box: Box) -> Vec2:
    if away := p - closest_point_on_box(p, box):
        return away.normalize()
    # Inside, the way out is through the nearest face.
    x, y = p.x - box.x - box.width / 2, p.y - box.y - box.height / 2
    if box.width / 2 - abs(x) < box.height / 2 - abs(y):
        return Vec2(-1 if x < 0 else 1, 0)
    return Vec2(0, -1 if y < 0 else 1)


def sweep_box(center: Vec2, radius: float, motion: Vec2, box: Box) -> Hit | None:
    if abs(center - closest_point_on_box(center, box)) <= radius:
        normal = box_normal(center, box)
        return Hit(0, normal) if normal.dot(motion) < 0 else None
    x, y, w, h = box
    corners = [Vec2(x, y), Vec2(x + w, y), Vec2(x + w, y + h), Vec2(x, y + h)]
    edges = zip(corners, corners[1:] + corners[:1])
    return earliest(sweep_circle(center, radius, motion, a, b) for a, b in edges)


def verlet_step(
    current: Vec2, previous: Vec2, acceleration: Vec2, dt: float
) -> Vec2:
    return current + (current - previous) + acceleration * dt**2


def euler_step(body: Body, acceleration_at: Field, dt: float) -> Body:
    x, v = body
    return Body(x + v * dt, v + acceleration_at(x) * dt)


def semi_implicit_euler_step(body: Body, acceleration_at: Field, dt: float) -> Body:
    x, v = body
    v += acceleration_at(x) * dt
    return Body(x + v * dt, v)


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


def solve_link(
    a: Vec2,
    b: Vec2,
    length: float,
    *,
    stiffness: float = 1,
    inverse_mass_a: float = 1,
    inverse_mass_b: float = 1,
) -> tuple[Vec2, Vec2]:
    total = inverse_mass_a + inverse_mass_b
    if not total:
        return a, b
    # Joints in one place have no direction, so pick one.
    direction = (b - a).normalize(Vec2(1, 0))
    pull = direction * (abs(b - a) - length) * stiffness / total
    return a + pull * inverse_mass_a, b - pull * inverse_mass_b


def collide_balls(a: Ball, b: Ball, restitution: float = 1) -> tuple[Ball, Ball]:
    between = b.position - a.position
    overlap = a.radius + b.radius - abs(between)
    if overlap < 0:
        return a, b
    normal = between.normalize(Vec2(1, 0))
    closing = max(0, (a.velocity - b.velocity).dot(normal))

    def knock(ball: Ball, share: float) -> Ball:
        position = ball.position + normal * overlap * share
        change = normal * (1 + restitution) * closing * share
        return replace(ball, position=position, velocity=ball.velocity + change)

    total = a.mass + b.mass
    return knock(a, -b.mass / total), knock(b, a.mass / total)
