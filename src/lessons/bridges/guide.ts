import { vec } from '../../physics/math/vector.ts';
import type { Guide } from '../../teaching/guide.ts';
import { numbers } from './numbers.ts';

export const guide: Guide = {
  overview:
    'Most students have heard that triangles are strong, and few can say why. The answer is about shape and has nothing to do with material: two circles cross at a point. Get that from them with card strips before any screen is on. Keep the game until last, because nobody will listen once it is open. Easing is an aside, which the game doesn’t need: if time is short, set it as homework. The slide of one wheel on one link follows the game, for when someone asks how the lorry presses on the road.',
  goals: [
    'Explain why a triangle of links keeps its shape and a square doesn’t.',
    'Work out a strain, and say which links of a loaded truss are stretched and which are squeezed.',
    'Split a wheel’s weight between the two joints of the link that it stands on.',
    'As an aside, ease towards a target at the same pace on any screen.',
  ],
  needs: ['verlet', 'constraints'],
  before:
    'Pythagoras, percentages and powers. Bring five strips of card for each pair, one of them longer, with paper fasteners, and a sponge to bend.',
  plan: [
    {
      minutes: 8,
      title: 'Four strips',
      text: 'Pairs pin a square and try to stand it up, then fix it with the fifth strip. Ask what the new strip forbids. Show the circles, and set worksheet question 1.',
    },
    {
      minutes: 6,
      title: 'Stiffer, or braced?',
      text: 'Offer the class one purchase for the sagging truss: perfect stiffness or nine more links. Vote, then try both.',
    },
    {
      minutes: 11,
      title: 'Push and pull',
      text: 'Bend the sponge and look at which face wrinkles. Slide the load, do question 2, and have everyone point at the link that will break before you send the lorry.',
    },
    {
      minutes: 9,
      title: 'Aside: halfway to the door',
      text: 'A student goes halfway to the door on each clap. Add a second student, whose partner claps twice as fast. That is easing and its bug. Show the three screens, and set question 4.',
    },
    {
      minutes: 12,
      title: 'Build',
      text: 'Show the nearest-two preview, then open the game in pairs. The first level guides them. From the second on, they must name the link most at risk before each test. Keep the cheapest crossing on the board.',
    },
    {
      minutes: 4,
      title: 'Exit question',
      text: 'Screens shut. Look for a diagonal in the answers, and for a reason that mentions lengths. Questions 3 and 5 are homework.',
    },
  ],
  stops: [
    {
      figure: 'fold',
      params: { p: vec(40, 56), q: vec(20, 50) },
      show: 'Pull the square sideways, then the triangle. Brace the square last.',
      ask: 'No link can change its length. Can a sideways pull change either shape?',
      answer:
        'The square folds, as its corners slide round their circles. The triangle’s tip is on two circles at once, so it can’t move.',
    },
    {
      figure: 'truss',
      show: 'Take the stiffness to 1. Put it back to 0.7, try shuffling the links, and then switch on the diagonals.',
      ask: 'Which will cut the sag more: making every link fully stiff, or adding nine diagonals?',
      answer: `Diagonals. They take the sag from ${numbers.openSag} to ${numbers.bracedSag} pixels, while full stiffness removes only about a fifth of it.`,
    },
    {
      figure: 'strain',
      case: 'end',
      show: 'Slide the load to the middle, and have the class name each link as pushing or pulling.',
      ask: 'The load stays just as heavy. If it slides to the middle, will the worst strain change?',
      answer:
        'It more than doubles. Near the end, the pin takes most of the weight. In the middle, the whole truss bends like a ruler.',
    },
    {
      figure: 'collapse',
      step: 0,
      show: 'Play it, wind back to the first break, then try a depth of 45.',
      ask: 'This truss is too shallow for the lorry. Which link will break first?',
      answer:
        'One in the top edge, near the middle. It is squeezed too far, though the lorry never touches it.',
    },
    {
      figure: 'nearest',
      show: 'Drag the pointer slowly to the right, until one link drops out.',
      ask: 'Why does the builder link a new joint to two others? Wouldn’t one be cheaper?',
      answer:
        'On one link it could swing round a whole circle. Two links that are out of line hold it at one point.',
    },
    {
      figure: 'easing',
      params: { share: 0.5 },
      // The target appears in the first step.
      step: 1,
      show: 'Step a frame at a time, and compare the gaps between the dots.',
      ask: 'The cursor closes half of the gap in each frame. Where will it be two frames from now?',
      answer:
        'Three quarters of the way. The second frame closes half of what is left, so it slows as it arrives.',
    },
    {
      figure: 'frame-rates',
      show: 'Collect suggestions, then allow for the frame’s length.',
      ask: 'At 60 Hz the fraction is 0.35. What fraction would give the same pace on a 30 Hz screen?',
      answer: `About ${numbers.shareAt30}, and not 0.7. Two frames leave 0.65 × 0.65 of the gap, so one long frame must close the rest.`,
    },
    {
      figure: 'polish',
      params: { effects: 0 },
      show: 'Play it bare, then add one effect at a time. Vote on which matters most.',
      ask: 'We are about to add easing, a trail and scenery. Which of them should change where a click builds?',
      answer:
        'None. They only change the picture. A joint goes at the true pointer, or a quick click would land short.',
    },
    {
      figure: 'bridge',
      show: 'Start, drag out a bare road from bank to bank, and test it. Then hand over.',
      ask: 'Will a straight road, pinned at both banks and with nothing else, carry the lorry?',
      answer:
        'No. Horizontal links can’t pull upwards until they droop, and they stretch too far in doing so. It needs props.',
    },
    {
      figure: 'wheel',
      show: 'Take answers, then roll the wheel to the middle and on to the end.',
      ask: 'Only joints can be pushed. This wheel is a quarter of the way from $a$ to $b$. How much of its weight does each carry?',
      answer:
        'Three quarters on $a$, and a quarter on $b$. The nearer joint takes more, and the two always add up to the whole weight.',
    },
  ],
  misconceptions: [
    {
      figure: 'fold',
      belief: 'The square folds because its links are too weak.',
      response:
        'Measure the folded square’s sides on the screen. None has changed, so stronger links would have nothing to resist.',
    },
    {
      figure: 'strain',
      case: 'middle',
      belief: 'A load that hangs from a bridge stretches all of it.',
      response:
        'Count the thick amber links. Then ask what would happen if the top edge were made of string.',
    },
    {
      figure: 'frame-rates',
      case: 'timed',
      belief: 'A frame twice as long should close twice the fraction.',
      response:
        'Try it with a fraction of 0.6. Twice that is more than the whole gap, yet two real frames never pass the target.',
    },
  ],
  support:
    'Keep the card strips on the desk, and have them shade each triangle in a design before testing it. For strain, start with a link 100 long, so that the change in pixels is the percentage.',
  stretch:
    'A truss that is built from two pins, a click at a time, has two links for each free joint. Can they draw a truss with that many links that still folds?',
  exit: {
    ask: 'A gate made of four planks, with one bolt at each corner, has drooped. Where would you add a wire, and why?',
    answer:
      'From the top hinge to the far bottom corner. Drooping moves those apart, so the wire is in tension, and it makes two triangles.',
  },
};
