import { numberExercise } from '../../../exercises/types.ts';
import { num } from '../../../kit/index.ts';
import { randomInteger, randomItem } from '../../../physics/math/random.ts';
import { restingStretch } from '../examples.ts';

const GRAVITY = 10;

type Jump = Record<'mass' | 'length' | 'compliance' | 'passes', number>;

const stretchOf = ({ mass, compliance }: Jump): number => restingStretch(mass, GRAVITY, compliance);

export default numberExercise({
  title: 'The bungee jump',
  generate: (random): Jump => ({
    mass: 10 * randomInteger(random, 4, 9),
    length: randomItem(random, [12, 15, 20, 25]),
    compliance: randomItem(random, [0.01, 0.02, 0.005]),
    passes: randomInteger(random, 2, 5),
  }),
  prompt: ({ mass, length, compliance, passes }) =>
    `A bungee cord is one link, ${length} m long, with a compliance of ${compliance} m for each newton. The game makes ${passes} passes a step, and $g$ is ${GRAVITY} newtons for each kilogram. Once the bouncing has died away, how far below the pin does a jumper of ${mass} kg hang?`,
  unit: 'm',
  answer: (jump) => Number((jump.length + stretchOf(jump)).toFixed(3)),
  tolerance: 0.05,
  mistakes: [
    { value: stretchOf, message: 'That is the stretch. The cord had a length of its own, too.' },
    {
      value: (jump) => jump.length + stretchOf(jump) / GRAVITY,
      message: 'You used the mass as the force. The cord holds up the weight, which is $mg$.',
    },
    {
      value: (jump) => jump.length + stretchOf(jump) / jump.passes,
      message:
        'More passes would firm up a link with a stiffness. One with a compliance takes no notice of them.',
    },
  ],
  hints: [
    'At rest, the cord pulls with a force equal to the jumper’s weight.',
    'The stretch is that force times the compliance. One number in the question isn’t needed.',
  ],
  working: (jump) => [
    `The weight is $${jump.mass} × ${GRAVITY} = ${jump.mass * GRAVITY}$ newtons, so the stretch is $${jump.mass * GRAVITY} × ${jump.compliance} = ${num(stretchOf(jump))}$ m, whatever the passes.`,
    `The jumper hangs $${jump.length} + ${num(stretchOf(jump))} = ${num(jump.length + stretchOf(jump))}$ m below the pin.`,
  ],
});
