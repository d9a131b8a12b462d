# --- Paddles ---


def moves_down(ball: Ball) -> bool:
    return ball.velocity.y > 0


def bottom_has_reached(ball: Ball, paddle: Box) -> bool:
    return ball.position.y + ball.radius >= paddle.y


def top_has_not_passed(ball: Ball, paddle: Box) -> bool:
    return ball.position.y - ball.radius <= paddle.y


def right_of_left_end(ball: Ball, paddle: Box) -> bool:
    return ball.position.x >= paddle.x


def left_of_right_end(ball: Ball, paddle: Box) -> bool:
    return ball.position.x <= paddle.x + paddle.width


def hits_paddle(ball: Ball, paddle: Box) -> bool:
    """Should the ball bounce off the paddle's top?"""
    return (
        moves_down(ball)
        and bottom_has_reached(ball, paddle)
        and top_has_not_passed(ball, paddle)
        and right_of_left_end(ball, paddle)
        and left_of_right_end(ball, paddle)
    )


def flip_vertically(ball: Ball) -> Ball:
    v = ball.velocity
    return replace(ball, velocity=Vec2(v.x, -v.y))


def bounce_off_paddle(ball: Ball, paddle: Box) -> Ball:
    """Turns the ball round where it is, so that a late save can't jump."""
    return flip_vertically(ball) if hits_paddle(ball, paddle) else ball


class PaddleGame(NamedTuple):
    court: Bounds
    ball: Ball
    paddle: Box
    score: int = 0
    over: bool = False


def step_paddle_game(
    game: PaddleGame, slide: float, dt: float
) -> PaddleGame:
    """The game dt later, if the player slides the paddle by slide."""
    if game.over:
        return game
    width, height = game.court
    x = clamp(game.paddle.x + slide, 0, width - game.paddle.width)
    paddle = game.paddle._replace(x=x)
    ball = coast(game.ball, dt)
    ball = bounce_off_walls(ball, Bounds(width, math.inf))
    hit = hits_paddle(ball, paddle)
    if hit:
        ball = flip_vertically(ball)
    score = game.score + (1 if hit else 0)
    over = ball.position.y - ball.radius > height
    return PaddleGame(game.court, ball, paddle, score, over)


def paddle_angle(
    offset: float, height: float, max_angle: float = math.pi / 4
) -> float:
    """The angle of a shot that lands offset from a paddle's middle."""
    if height == 0:
        return 0
    scale = clamp(2 * offset / height, -1, 1)
    return scale * max_angle


def steer_off_paddle(velocity: Vec2, angle: float, facing: int) -> Vec2:
    """Sends a ball off an upright paddle that faces right (1) or left."""
    approaching = velocity.x * facing < 0
    if not approaching:
        return velocity
    shot = from_angle(angle, abs(velocity))
    return Vec2(shot.x * facing, shot.y)


class UprightPaddle(NamedTuple):
    """A box whose face looks right (1) or left."""

    x: float
    y: float
    width: float
    height: float
    facing: int

    @property
    def box(self) -> Box:
        return Box(self.x, self.y, self.width, self.height)


def offset_on_paddle(ball: Ball, paddle: Box) -> float:
    """How far along from the paddle's middle the ball's centre is."""
    return ball.position.y - (paddle.y + paddle.height / 2)


def steer_or_reflect(
    ball: Ball,
    normal: Vec2,
    paddle: UprightPaddle,
    max_angle: float = math.pi / 4,
) -> Vec2:
    """Steers a ball that comes at the front, and reflects any other."""
    velocity, facing = ball.velocity, paddle.facing
    at_front = normal.x * facing > 0 and velocity.x * facing < 0
    if not at_front:
        return reflect(velocity, normal)
    offset = offset_on_paddle(ball, paddle.box)
    angle = paddle_angle(offset, paddle.height, max_angle)
    return steer_off_paddle(velocity, angle, facing)


def move_and_steer(
    ball: Ball, dt: float, paddle: UprightPaddle
) -> Moved:
    """One whole step of a ball near a steering paddle."""

    def find_hit(ball: Ball, motion: Vec2) -> Hit | None:
        return sweep_box(ball.position, ball.radius, motion, paddle.box)

    def rebound(arrived: Ball, hit: Hit) -> Vec2:
        return steer_or_reflect(arrived, hit.normal, paddle)

    return move_ball(ball, dt, find_hit, rebound)


# In radii. A ball with no room to spare would rattle on the spot.
ROOM_FOR_BALL = 2.5


def slide_arc_paddle(
    paddle: ArcPaddle, move: float, ball: Ball, wall: float
) -> ArcPaddle:
    """Slides between walls at y = ±wall, and gives way to the ball."""
    x, y = paddle.position.x, paddle.position.y
    p, radius = ball.position, ball.radius
    left, right = sorted([x, straight_edges(paddle)[0].a.x])
    in_its_lane = left - radius < p.x < right + radius
    in_its_way = in_its_lane and (p.y - y) * move > 0
    room = ROOM_FOR_BALL * radius if in_its_way else 0
    limit = wall - paddle.height / 2 - room
    allowed = clamp(move, min(0, -limit - y), max(0, limit - y))
    # As the paddle sees it, the ball moves the opposite way.
    motion = Vec2(0, -allowed)
    if in_its_lane and (hit := sweep_arc(p, radius, motion, paddle)):
        allowed *= hit.t
    return paddle._replace(position=Vec2(x, y + allowed))


def limit_steepness(
    velocity: Vec2, forward: Vec2, max_angle: float
) -> Vec2:
    """Turns a shot to within max_angle of forward, at the same speed."""
    angle = forward.angle_to(velocity)
    allowed = clamp(angle, -max_angle, max_angle)
    return velocity.rotate(allowed - angle)


def limit_flatness(
    velocity: Vec2, axis: Vec2, least_angle: float
) -> Vec2:
    """Turns a shot at least least_angle off an axis, either way."""
    along = -axis if axis.dot(velocity) < 0 else axis
    angle = along.angle_to(velocity)
    if abs(angle) >= least_angle:
        return velocity
    side = -1 if angle < 0 else 1
    return velocity.rotate(side * least_angle - angle)


def speed_up(
    velocity: Vec2, gain: float, top_speed: float = math.inf
) -> Vec2:
    """Adds gain to the speed, as far as top_speed."""
    speed = abs(velocity)
    if speed >= top_speed:
        return velocity
    return velocity.normalize() * min(speed + gain, top_speed)
