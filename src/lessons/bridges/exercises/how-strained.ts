import { numberExercise } from '../../../exercises/types.ts';
import { BREAKING_STRAIN } from '../../../games/bridge/crossing.ts';
import { num, pair, percent } from '../../../kit/index.ts';
import { strainOf } from '../../../physics/links/link.ts';
import { randomInteger, randomItem } from '../../../physics/math/random.ts';
import { add, distance, length, subtract, vec } from '../../../physics/math/vector.ts';

export default numberExercise({
  title: 'How strained is it?',
  generate(random) {
    const a = vec(10 * randomInteger(random, 1, 6), 10 * randomInteger(random, 1, 4));
    const along = randomItem(random, [vec(30, 40), vec(40, 30), vec(36, 15), vec(20, 48)]);
    const rest = length(along) + randomItem(random, [-2, -1.5, -0.8, 0.8, 1.5, 2]);
    return { a, b: add(a, along), rest };
  },
  prompt: ({ a, b, rest }) =>
    `A link has a rest length of ${num(rest)} pixels, and its joints are now at $${pair(a)}$ and $${pair(b)}$. What is its strain, as a percentage with its sign?`,
  unit: '%',
  answer: ({ a, b, rest }) => 100 * strainOf(distance(a, b), rest),
  tolerance: 0.02,
  mistakes: [
    {
      value: ({ a, b, rest }) => -100 * strainOf(distance(a, b), rest),
      message:
        'The size is right, but not the sign. A link that is longer than its rest length has a strain above zero.',
    },
    {
      value: ({ a, b, rest }) => distance(a, b) - rest,
      message:
        'That is the change in pixels. Strain is that change as a fraction of the rest length.',
    },
    {
      value: ({ a, b, rest }) => -100 * strainOf(rest, distance(a, b)),
      message: 'Very close: you divided by the present length. Divide by the rest length.',
    },
    {
      value: ({ a, b, rest }) => strainOf(distance(a, b), rest),
      message: 'That is the strain as a fraction. Multiply by 100 for a percentage.',
    },
  ],
  hints: [
    'Find $d$, the distance between the joints, by Pythagoras.',
    'Take the rest length $L$ from $d$, divide by $L$, and multiply by 100.',
  ],
  working({ a, b, rest }) {
    const d = distance(a, b);
    const strain = strainOf(d, rest);
    return [
      `From joint to joint is $${pair(subtract(b, a))}$, so $d = ${num(d)}$.`,
      `The strain is $(${num(d)} − ${num(rest)}) ÷ ${num(rest)}$, which is ${percent(strain, 2)}.`,
      `The link is in ${strain > 0 ? 'tension' : 'compression'}, and with a limit of ${percent(BREAKING_STRAIN)} it ${Math.abs(strain) > BREAKING_STRAIN ? 'breaks' : 'holds'}.`,
    ];
  },
});
