# --- Wrong on purpose: the mistakes that the lessons show ---


def normalize_unguarded(v: Vec2) -> Vec2:
    """Forgets that the zero vector has no length to divide by."""
    size = abs(v)
    return v / size


def touches_line(balloon: Ball, a: Vec2, b: Vec2) -> bool:
    """Does the balloon touch the band between pegs a and b?"""
    d = distance_to_line(balloon.position, a, b)
    return d <= balloon.radius


def bounce_off_line(balloon: Ball, a: Vec2, b: Vec2) -> Ball:
    """Bounces wherever touches_line says so, band or no band."""
    if not touches_line(balloon, a, b):
        return balloon
    t = project_onto_line(balloon.position, a, b)
    start, end = point_along(a, b, t - 1), point_along(a, b, t + 1)
    return bounce_off_segment(balloon, start, end)


def project_dividing_once(p: Vec2, a: Vec2, b: Vec2) -> float:
    """Gives the shadow in grid units, where t should count band lengths."""
    length = abs(b - a)
    return (p - a).dot(b - a) / length if length else 0


def distance_without_guard(p: Vec2, a: Vec2, b: Vec2) -> float:
    """The four steps, trusting that a and b are apart."""
    along = b - a
    length_squared = along.dot(along)
    # Where JavaScript gives NaN, Python raises ZeroDivisionError.
    t_hat = (p - a).dot(along) / length_squared
    t_star = clamp(t_hat, 0, 1)
    return abs(p - point_along(a, b, t_star))


def bounce_on_touch(ball: Ball, a: Vec2, b: Vec2) -> Ball:
    """Reflects in every frame in which the two touch."""
    if distance_to_segment(ball.position, a, b) > ball.radius:
        return ball
    normal = contact_normal(ball.position, ball.velocity, a, b)
    return replace(ball, velocity=reflect(ball.velocity, normal))


def flip_if_outside(
    x: float, v: float, low: float, high: float
) -> AxisMotion:
    """Past a wall? Then go the other way."""
    outside = x < low or x > high
    return AxisMotion(x, -v if outside else v)


def fold_blindly(
    x: float, v: float, low: float, high: float
) -> AxisMotion:
    """Folds without asking which way the ball is going."""
    overshoot = clamp(x, low, high) - x
    if overshoot == 0:
        return AxisMotion(x, v)
    return AxisMotion(x + 2 * overshoot, -v)


def fold_only_once(
    x: float, v: float, low: float, high: float
) -> AxisMotion:
    """Trusts one fold to bring the ball back inside."""
    contact = clamp(x, low, high)
    if contact == x:
        return AxisMotion(x, v)
    return fold_at_wall(x, v, contact)


def fall_then_fold(
    x: float, v: float, contact: float, gravity: float, dt: float
) -> AxisMotion:
    """Falls for a whole step, then folds as if the speed were steady."""
    end = fall_freely(x, v, gravity, dt)
    return (
        fold_at_wall(*end, contact) if end.position > contact else end
    )


def take_one_step(timed: Timed, step: Callable) -> Timed:
    """Once a frame: takes one step, however long the frame was."""
    return Timed(step(timed.world), owed=0)


def fold_off_paddle(ball: Ball, paddle: Box) -> Ball:
    """Corrects the overshoot as a wall would, so a late save jumps."""
    if not hits_paddle(ball, paddle):
        return ball
    p, v = ball.position, ball.velocity
    y, _ = fold_at_wall(p.y, v.y, paddle.y - ball.radius)
    return flip_vertically(replace(ball, position=Vec2(p.x, y)))


def angle_without_clamp(
    offset: float, height: float, max_angle: float
) -> float:
    """Trusts that the ball's centre is never beyond the paddle's end."""
    return offset / (height / 2) * max_angle


def steer_on_every_touch(
    velocity: Vec2, angle: float, facing: int
) -> Vec2:
    """Sends the ball away from the face, even if it is leaving already."""
    shot = from_angle(angle, abs(velocity))
    return Vec2(shot.x * facing, shot.y)


def steer_by_reversing(velocity: Vec2, angle: float) -> Vec2:
    """Turns the ball round, whichever way it was going."""
    back = 1 if velocity.x < 0 else -1
    return steer_on_every_touch(velocity, angle, back)


def stop_at_paddle(
    ball: Ball, dt: float, paddle: UprightPaddle
) -> Ball:
    """Ends the step at the hit, and loses the time that was left."""
    motion = ball.velocity * dt
    hit = sweep_box(ball.position, ball.radius, motion, paddle.box)
    if not hit:
        return coast(ball, dt)
    arrived = coast(ball, dt * hit.t)
    velocity = steer_or_reflect(arrived, hit.normal, paddle)
    return replace(arrived, velocity=velocity)


def normal_by_center_offset(ball: Ball, paddle: ArcPaddle) -> Vec2:
    """Wrong: takes the offset of the ball's centre for the contact's."""
    offset = ball.position.y - paddle.position.y
    tilted = from_angle(arc_tilt(offset, paddle.arc_radius))
    return Vec2(tilted.x * paddle.facing, tilted.y)


def normal_of_whole_circle(ball: Ball, paddle: ArcPaddle) -> Vec2:
    """Wrong: the circle's normal, even where the paddle is straight."""
    return (ball.position - arc_center(paddle)).normalize()


def bounce_off_face_only(ball: Ball, paddle: ArcPaddle) -> Ball:
    """Wrong on the cut ends, where it lets the ball sink in."""
    gap, _ = arc_clearance(ball.position, paddle)
    normal = normal_of_whole_circle(ball, paddle)
    if gap > ball.radius or normal.dot(ball.velocity) >= 0:
        return ball
    return replace(ball, velocity=reflect(ball.velocity, normal))


def shove_out_of_arc(ball: Ball, paddle: ArcPaddle) -> Ball:
    """Wrong beside a wall: pushes the ball out, whatever is behind it."""
    gap, normal = arc_clearance(ball.position, paddle)
    depth = max(0, ball.radius - gap)
    return replace(ball, position=ball.position + normal * depth)


def move_then_look(
    ball: Ball, dt: float, walls: Iterable[Segment]
) -> Ball:
    """Sees only where the step ends."""
    moved = coast(ball, dt)
    for a, b, half_thickness in walls:
        reach = ball.radius + half_thickness
        moved = bounce_off_segment(replace(moved, radius=reach), a, b)
    return replace(moved, radius=ball.radius)


def move_in_substeps(
    ball: Ball, dt: float, walls: Sequence[Segment], substeps: int
) -> Ball:
    """Looks more often, and so fails at a higher speed."""
    for _ in range(substeps):
        ball = move_then_look(ball, dt / substeps, walls)
    return ball


def first_hit_on_sides(
    ball: Ball, motion: Vec2, walls: Iterable[Segment]
) -> Hit | None:
    """Leaves both ends of every capsule open."""
    return earliest(
        sweep_side(ball.position, motion, a, b, ball.radius + half)
        for a, b, half in walls
    )


def stop_at_first_hit(
    ball: Ball, dt: float, walls: Iterable[Segment]
) -> Ball:
    """Throws away whatever is left of the step after a bounce."""
    hit = first_hit(ball, ball.velocity * dt, walls)
    if not hit:
        return coast(ball, dt)
    velocity = reflect(ball.velocity, hit.normal)
    return replace(coast(ball, dt * hit.t), velocity=velocity)


def sweep_only_once(
    ball: Ball, dt: float, walls: Iterable[Segment]
) -> Ball:
    """Spends what is left of the step without looking."""
    if hit := first_hit(ball, ball.velocity * dt, walls):
        velocity = reflect(ball.velocity, hit.normal)
        ball = replace(coast(ball, dt * hit.t), velocity=velocity)
        dt *= 1 - hit.t
    return coast(ball, dt)


def touched_bricks(ball: Ball, bricks: Iterable[Box]) -> list[Box]:
    """The bricks that a ball overlaps, in the order of the list."""
    return [
        brick
        for brick in bricks
        if distance_to_box(ball.position, brick) <= ball.radius
    ]


def flip_for_each_brick(ball: Ball, touched: Sequence[Box]) -> Vec2:
    """After a move: every brick that is touched turns the ball round."""
    velocity = ball.velocity
    for _ in touched:
        velocity = Vec2(velocity.x, -velocity.y)
    return velocity


def flip_once(ball: Ball, touched: Sequence[Box]) -> Vec2:
    """Cures the double flip, but takes every hit for a top or bottom."""
    return flip_for_each_brick(ball, touched[:1])


def bounce_off_first_listed(ball: Ball, brick: Box) -> Vec2:
    """After a move: one true bounce, off the first brick in the list."""
    return reflect(ball.velocity, box_normal(ball.position, brick))


def sweep_boxes_in_turn(
    ball: Ball, motion: Vec2, boxes: Iterable[Box]
) -> Hit | None:
    """Finds the earliest hit, but lets the list's order settle a tie."""
    return earliest(
        sweep_box(ball.position, ball.radius, motion, box)
        for box in boxes
    )


def close_gap(a: Vec2, b: Vec2, share: float) -> tuple[Vec2, Vec2]:
    gap = b - a
    return a + gap * share / 2, b - gap * share / 2


def solve_link_unguarded(
    a: Vec2, b: Vec2, length: float
) -> tuple[Vec2, Vec2]:
    """Raises ZeroDivisionError for joints in one place."""
    return close_gap(a, b, 1 - length / abs(b - a))


def solve_link_capped(
    a: Vec2, b: Vec2, length: float
) -> tuple[Vec2, Vec2]:
    """Changes the gap by a tenth at most, so it is slow to recover."""
    share = 1 - length / abs(b - a) if a != b else -math.inf
    return close_gap(a, b, clamp(share, -0.1, 0.1))


def solve_link_padded(
    a: Vec2, b: Vec2, length: float
) -> tuple[Vec2, Vec2]:
    """Settles 0.001 short."""
    return close_gap(a, b, 1 - length / (abs(b - a) + 0.001))


def near_in_own_cell(
    points: Sequence[Vec2], grid: Grid, p: Vec2, reach: float
) -> list[int]:
    """Opens only the cell that holds p, so it misses across borders."""
    candidates = candidates_near(grid, p, 0)
    return [i for i in candidates if abs(points[i] - p) <= reach]
