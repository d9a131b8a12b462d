# --- The pegboard, as objects ---


@dataclass(frozen=True)
class Vector(Vec2):
    """A place on the board, or a move across it."""

    @classmethod
    def of(cls, v: Vec2) -> "Vector":
        return cls(v.x, v.y)

    def plus(self, other: "Vector") -> "Vector":
        return Vector.of(self + other)

    def times(self, factor: float) -> "Vector":
        return Vector.of(self * factor)


@dataclass
class Peg:
    position: Vector


@dataclass(frozen=True)
class Band:
    """It holds the pegs themselves, so it follows when one moves."""

    a: Peg
    b: Peg

    def distance_to(self, p: Vector) -> float:
        return distance_to_segment(p, self.a.position, self.b.position)


@dataclass
class Balloon:
    position: Vector
    velocity: Vector
    radius: float

    def touches(self, band: Band) -> bool:
        return band.distance_to(self.position) <= self.radius

    def bounce_off(self, band: Band) -> None:
        ball = Ball(self.position, self.velocity, self.radius)
        after = bounce_off_segment(
            ball, band.a.position, band.b.position
        )
        self.position = Vector.of(after.position)
        self.velocity = Vector.of(after.velocity)

    def step(self, bands: Iterable[Band], dt: float) -> None:
        """Move, then bounce off every band that it touches."""
        self.position = self.position.plus(self.velocity.times(dt))
        for band in bands:
            if self.touches(band):
                self.bounce_off(band)
