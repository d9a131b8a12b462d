import { numberExercise } from '../../../exercises/types.ts';
import { num, operand } from '../../../kit/index.ts';
import { foldAtWall } from '../../../physics/collision/walls.ts';
import { randomInteger, randomItem } from '../../../physics/math/random.ts';

type Landing = Record<'floor' | 'radius' | 'y' | 'speed' | 'e', number>;

function foldedAt(contact: number, { y, speed }: Landing, e: number): number {
  return foldAtWall({ position: y + speed, velocity: speed }, contact, e).position;
}

const contactOf = ({ floor, radius }: Landing): number => floor - radius;

export default numberExercise({
  title: 'A soft landing',
  generate(random): Landing {
    const floor = 100 * randomInteger(random, 1, 4);
    const radius = randomItem(random, [4, 5, 6, 8]);
    const gap = randomInteger(random, 3, 9);
    const speed = gap + randomItem(random, [12, 16, 20, 24]);
    return {
      floor,
      radius,
      y: floor - radius - gap,
      speed,
      e: randomItem(random, [0.25, 0.5, 0.75]),
    };
  },
  prompt: ({ floor, radius, y, speed, e }) =>
    `A floor is at $y = ${floor}$, with $y$ growing downwards. A ball of radius ${radius} has its centre at $y = ${y}$, and moves down a steady ${speed} pixels a frame. The restitution is ${e}. What is its $y$ in the next frame?`,
  answer: (given) => foldedAt(contactOf(given), given, given.e),
  tolerance: 0.1,
  mistakes: [
    {
      value: (given) => foldedAt(contactOf(given), given, 1),
      message: 'That is a perfect bounce. This ball comes away only $e$ times as far.',
    },
    {
      value: (given) => foldedAt(given.floor, given, given.e),
      message: 'You folded at the floor itself. The centre touches one radius above it.',
    },
    {
      value: (given) => foldedAt(contactOf(given), given, given.e - 1),
      message:
        'You added only $e$ overshoots, so the ball is still in the floor. It takes a whole one to get back to touching.',
    },
    {
      value: (given) => foldedAt(contactOf(given), given, -2 - given.e),
      message:
        'That takes it deeper. The overshoot is the contact minus the position, which is negative at a floor.',
    },
  ],
  hints: [
    'Take the step as if there were no floor. Then find the $y$ at which the centre would have touched.',
    'The overshoot is the contact minus the end of the step. Add $(1 + e)$ times that to the end of the step.',
  ],
  working(given) {
    const { floor, radius, y, speed, e } = given;
    const [contact, end] = [contactOf(given), y + speed];
    return [
      `The step ends at $${y} + ${speed} = ${end}$, and the contact is at $${floor} − ${radius} = ${contact}$.`,
      `The overshoot is $${contact} − ${end} = ${num(contact - end)}$.`,
      `So $y^′ = ${end} + ${1 + e} × ${operand(contact - end)} = ${num(foldedAt(contact, given, e))}$.`,
    ];
  },
});
