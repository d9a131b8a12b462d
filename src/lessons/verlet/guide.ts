import { vec } from '../../physics/math/vector.ts';
import type { Guide } from '../../teaching/guide.ts';
import { numbers } from './numbers.ts';

export const guide: Guide = {
  overview:
    'The whole method fits in a chant, “same move again, then the nudge”, and a class can run it on squared paper before they see a formula. They stick in two places: they copy the first move instead of the latest, so the nudges never pile up, and they look for a velocity that isn’t stored. Spend your time on moving a point and seeing it thrown, because ropes depend on it. The inverse cube is an aside, so the slides leave it until last: drop it if the hour runs short.',
  goals: [
    'Plot a path by hand from two positions and a nudge.',
    'Explain why moving a point, or changing the step, changes its velocity.',
    'Compare integrators by their error, their energy and their cost.',
  ],
  needs: ['vectors', 'overshoot'],
  before:
    'Adding and subtracting vectors, and distance as speed times time. No calculus is needed. Bring squared paper, two coins for each pair, and a ball to throw.',
  plan: [
    {
      minutes: 5,
      title: 'One photograph',
      text: 'Throw the ball, then draw it in mid-air on the board and ask where it goes next. Someone will say that you can’t tell. Ask what one more photograph would give them, and play the fountain.',
    },
    {
      minutes: 13,
      title: 'Leapfrogging coins',
      text: 'The two coins are the two positions. The back coin jumps over the front one, lands as far beyond it, and slides down one square. After five jumps, ask what shape they are tracing. Then show the construction, write the formula, and set questions 1 and 2.',
    },
    {
      minutes: 11,
      title: 'Two ways to spoil a throw',
      text: 'Take a vote before you fix the start, and another before you halve the step. Tap the beat on a desk and have the coins jump in time, then tap twice as fast. Set questions 3 and 4.',
    },
    {
      minutes: 11,
      title: 'The race round the star',
      text: 'Let them see Euler’s spiral, and swap the two jobs. Then share “An orbit on a budget” to their devices. Most will back RK4, so ask the first pair to succeed why it lost.',
    },
    {
      minutes: 6,
      title: 'Aside: another universe',
      text: 'Take bids for a launch that stays in orbit under the inverse cube, and try each. When they give up, change the law. Question 5 is for homework.',
    },
    {
      minutes: 4,
      title: 'Exit question',
      text: 'One sentence each. Anyone who mentions the previous position is ready for ropes.',
    },
  ],
  stops: [
    {
      figure: 'fountain',
      step: 50,
      show: 'Play one whole lap, and have the class watch the launch point.',
      ask: 'All left at the same speed. Of the planets that miss the star, which will get home first?',
      answer:
        'They arrive together. The same speed at the same distance means the same energy, and so the same time for a lap.',
    },
    {
      figure: 'construction',
      case: 'worked',
      show: 'Collect answers, then drag the ball up by one square.',
      ask: 'If we lift the ball by one square, how far does its next position rise?',
      answer:
        'Two squares: one because the ball is higher, and one because its last move now climbs more.',
    },
    {
      figure: 'throw',
      show: 'Go up to 30 steps a second, come back to 3, and then switch on the half nudge.',
      ask: 'The ball falls short. How many steps a second would put it exactly on the curve?',
      answer:
        'No number is enough, because the fault is in the start. Add half a nudge there, and even three a second are exact.',
    },
    {
      figure: 'step-change',
      params: { dt: 0.1, repaired: false },
      show: 'Take a vote, slide the step down to 0.05 s, and then switch on the restart.',
      ask: 'At the ring we will halve the step. Will the ball land short, in the same place, or further on?',
      answer: 'Much further on. It repeats its last move in half the time, so its speed doubles.',
    },
    {
      figure: 'tangents',
      show: 'Try shorter steps first, and only then change the method.',
      ask: 'We move, and then change the velocity. Could doing those in the other order cure this spiral?',
      answer:
        'Yes, and at no extra cost. Each move is then the last move plus a nudge, which is Verlet’s rule.',
    },
    {
      figure: 'methods',
      params: { method: 'rk4', steps: 24 },
      step: 0,
      show: 'Play it through. Then give Verlet 96 steps a lap, which costs the same.',
      ask: 'RK4 takes four pulls a step. With 96 pulls a lap each, will it keep its energy better than Verlet?',
      answer:
        'No. With steps this long RK4 leaks energy, and its orbit shrinks. Verlet’s energy dips a little and comes back.',
    },
    {
      figure: 'family',
      params: { law: 'cube', v: 3 },
      step: 100,
      show: 'Try their bids, go to 3.162 and play to the end, and then choose the inverse square.',
      ask: 'Under the inverse cube, 3 falls in and 3.2 drifts away. Is there a safe range of launches between them?',
      answer: `No, only one exact value near ${numbers.circular}, and any error in it grows. Under the inverse square, both 3 and 4 stay in orbit.`,
    },
    {
      figure: 'circling',
      params: { turn: 29 },
      show: 'Trace the two triangles. Then drag the next position, and compare the two fractions.',
      ask: 'Here the move is half as long as the radius. What fraction of the move is the nudge?',
      answer:
        'Half as well, because the triangles are similar. So the nudge is the move squared, divided by the radius.',
    },
  ],
  misconceptions: [
    {
      figure: 'construction',
      case: 'coasting',
      belief: 'With no force and no stored velocity, the ball must stop.',
      response:
        'The nudge is zero here and the dots march on, evenly spaced. Ask what they would have to drag to stop it: the gap is the velocity.',
    },
    {
      figure: 'construction',
      params: { previous: vec(1, 1), current: vec(3, 4), nudge: 1 },
      belief: 'The same nudge in every step should give a straight line.',
      response:
        'Read off how far each move climbs: 3, 2, 1, 0, −1. A nudge stays in the move that is copied, so every earlier nudge is still at work.',
    },
    {
      figure: 'methods',
      case: 'verlet',
      belief: 'If the energy is right, the path must be right.',
      response:
        'The energy ends where it began, yet the ellipse has turned well away from the dashed one. Energy fixes the size of an orbit, and says nothing of which way it points.',
    },
    {
      figure: 'methods',
      case: 'semi',
      belief:
        'Verlet’s energy swings less than semi-implicit Euler’s, so it must move the planet by a better rule.',
      response: `They follow the same rule. This one strays by ${numbers.semiStray}, and Verlet by ${numbers.plainStray} if we take its last move as its velocity. Only the corrected velocity brings that down to ${numbers.verletStray}.`,
    },
  ],
  support:
    'Work in one dimension first. Make a table with a column for the move and a column for the height, and take 1 from the move in each row.',
  stretch:
    'Swap `current` and `previous` in mid-flight, and keep stepping. Predict what happens, and show it from the formula. Does reversing the velocity do the same for Euler’s method?',
  exit: {
    ask: 'You move a resting Verlet ball 1 m to the right, and it flies off. Why, and how should you have moved it?',
    answer:
      'Its previous position stayed behind, so it seems to have moved 1 m in one step, and repeats that. Move both positions together.',
  },
};
