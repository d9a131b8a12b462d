# --- Links and chains ---


@dataclass
class ChainJoint:
    position: Vec2
    previous: Vec2
    inverse_mass: float = 1  # 0 for a pin.


class ChainLink(NamedTuple):
    """It names its two joints by index."""

    start: int
    end: int
    length: float


class Chain(NamedTuple):
    """Joints and links. It needn't be a single strand."""

    joints: list[ChainJoint]
    links: list[ChainLink]


@dataclass
class CompliantLink:
    length: float
    compliance: float  # Stretch for each unit of force.
    total: float = 0  # The pull so far: reset it every step.


def solve_link(
    a: Vec2,
    b: Vec2,
    length: float,
    *,
    stiffness: float = 1,
    inverse_mass_a: float = 1,
    inverse_mass_b: float = 1,
) -> tuple[Vec2, Vec2]:
    """Moves two joints along their line to be length apart."""
    total = inverse_mass_a + inverse_mass_b
    if total == 0:
        return a, b
    gap = b - a
    # Joints in one place have no direction, so pick one.
    direction = gap.normalize(Vec2(1, 0))
    pull = (abs(gap) - length) * stiffness / total
    return (
        a + direction * pull * inverse_mass_a,
        b - direction * pull * inverse_mass_b,
    )


def stiffness_for(
    compliance: float, total_inverse_mass: float, dt: float
) -> float:
    """The stiffness that makes one pass act as a given compliance."""
    if compliance == 0:
        return 1
    give = compliance / dt**2
    return total_inverse_mass / (total_inverse_mass + give)


def strain_of(length: float, rest_length: float) -> float:
    """Stretch as a share of the rest length: below 0 when squeezed."""
    return (length - rest_length) / rest_length if rest_length else 0


def solve_compliant_link(
    a: ChainJoint, b: ChainJoint, link: CompliantLink, dt: float
) -> None:
    """One pass of XPBD: pull until the stretch matches the force."""
    w = a.inverse_mass + b.inverse_mass
    if w == 0:
        return
    gap = b.position - a.position
    along = gap.normalize(Vec2(1, 0))
    error = abs(gap) - link.length
    give = link.compliance / dt**2
    pull = (error - give * link.total) / (w + give)
    link.total += pull
    a.position += along * pull * a.inverse_mass
    b.position -= along * pull * b.inverse_mass


def relax_chain(chain: Chain, stiffness: float = 1) -> None:
    """One pass: each link in turn puts itself right."""
    for start, end, length in chain.links:
        a, b = chain.joints[start], chain.joints[end]
        a.position, b.position = solve_link(
            a.position,
            b.position,
            length,
            stiffness=stiffness,
            inverse_mass_a=a.inverse_mass,
            inverse_mass_b=b.inverse_mass,
        )


def move_chain(chain: Chain, gravity: Vec2, dt: float) -> None:
    """Moves every free joint as though it had no links."""
    for joint in chain.joints:
        if joint.inverse_mass == 0:
            continue
        position, previous = joint.position, joint.previous
        joint.position = verlet_step(position, previous, gravity, dt)
        joint.previous = position


def step_chain(
    chain: Chain,
    gravity: Vec2,
    dt: float,
    *,
    substeps: int = 1,
    passes: int = 1,
    stiffness: float = 1,
) -> None:
    """Move first, and mend the links afterwards."""
    for _ in range(substeps):
        move_chain(chain, gravity, dt / substeps)
        for _ in range(passes):
            relax_chain(chain, stiffness)


def damp_chain(chain: Chain, share: float) -> None:
    """Takes a share off every joint's velocity."""
    for joint in chain.joints:
        joint.previous += (joint.position - joint.previous) * share


def step_truss(truss: Chain, nudge: Vec2, stiffness: float) -> None:
    """Time is counted in steps, so gravity is the nudge itself."""
    move_chain(truss, nudge, 1)
    relax_chain(truss, stiffness)
