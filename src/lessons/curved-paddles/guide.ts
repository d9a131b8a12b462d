import type { Guide } from '../../teaching/guide.ts';
import { numbers } from './numbers.ts';

export const guide: Guide = {
  overview:
    'Open by asking why a game should be realistic at all. Everything then follows from one line on the board, $y = R$ sin $θ$, which holds because the normal runs from the circle’s centre through the contact. Students find the tilt readily, and then forget to double it, so spend your time on why it counts twice. The cut ends, the swing and the squeeze are the lesson’s further reading. Question 4 needs the swing, but pass over the other two slides unless the class is writing the game.',
  goals: [
    'Find the tilt of an arc at a contact, using the arcsine.',
    'Predict a bounce from $β = α + 2θ$, and say when it will go backwards.',
    'Explain why a moving paddle can change a ball’s speed, and the shape of a still one can’t add to it.',
  ],
  needs: ['reflection', 'tunnelling', 'paddle-angles'],
  before:
    'Equal angles about a normal, and the sine of an angle. They need protractors, and calculators set to degrees. Bring a small mirror and a torch.',
  plan: [
    {
      minutes: 7,
      title: 'Why twice?',
      text: 'Bounce the torch’s beam off the mirror onto a wall. Ask how far you must turn the mirror to swing the beam through a right angle, and then try it. Show the fan and the tangent.',
    },
    {
      minutes: 11,
      title: 'From offset to angle',
      text: 'Let the class find the right-angled triangle between the centre and the contact, and write $y = R$ sin $θ$. Set worksheet question 1, with the drawing done before the calculation so that each checks the other.',
    },
    {
      minutes: 11,
      title: 'Five shots',
      text: 'Show the tips. Then, for each of the five shots, have everyone point an arm the way that the ball will go before you reveal it. Derive $β = α + 2θ$, and set question 2.',
    },
    {
      minutes: 10,
      title: 'Cheats and energy',
      text: 'Count the steep shot’s wall bounces aloud. Ask for a paddle shape that would speed the ball up, and let the search fail before you show the swing. Set question 4.',
    },
    {
      minutes: 7,
      title: 'Play',
      text: 'Pairs play Pong with the steepness limit off, and pause at the first own goal to explain it with the maths showing. Questions 3 and 5 are homework.',
    },
    {
      minutes: 4,
      title: 'Exit question',
      text: 'On paper. An answer of 40° has counted the tilt once, and 20° has forgotten how the ball arrived.',
    },
  ],
  stops: [
    {
      figure: 'bend',
      step: 0,
      show: 'Collect guesses and play it. Then flatten the paddle, and bend it slowly.',
      ask: 'Seven horizontal balls are about to bounce. Which will come straight back, and where will the rest go?',
      answer:
        'Only the middle one comes straight back. The rest fan out, more steeply the further from the middle they land.',
    },
    {
      figure: 'tangent',
      params: { offset: 26 },
      show: 'Drag the contact, and have the class compare the two readouts.',
      ask: 'Here the normal is tilted by about 15°. At what angle to the horizontal does the ball leave?',
      answer: 'About 30°. It comes in 15° below the normal, and so leaves 15° above it.',
    },
    {
      figure: 'chord',
      params: { offset: 50 },
      show: 'Trace the big triangle made by the two radii and the chord, and then its upper half.',
      ask: 'The radius is 100 and the offset is 50. Can you find $θ$ without a calculator?',
      answer:
        'The chord is 100 too, so the big triangle is equilateral. The tilt is half of 60°, and the sine of 30° is indeed 50 ÷ 100.',
    },
    {
      figure: 'whose-offset',
      show: 'Shrink the ball until the two paths nearly agree, and then use the contact.',
      ask: 'The code finds the tilt from $y_b$, and the ball misses the dashed path. For what balls would you never notice?',
      answer:
        'Small ones. The offsets differ by the factor $R / (R + r)$, which is nearly 1 when $r$ is much less than $R$.',
    },
    {
      figure: 'tips',
      show: 'Move the cut outwards one notch at a time. The widest shot passes 90° between 49 and 50.',
      ask: 'If we keep more of the tips, at what tilt will a horizontal ball start to go backwards?',
      answer: 'Past 45°, where twice the tilt is 90° and the ball goes straight up.',
    },
    {
      figure: 'cut-ends',
      step: 0,
      show: 'Play the throw, and ask where the arrow ought to point. Then give the ends normals.',
      ask: 'This code takes every normal from the circle. What will happen to a ball that lands on the flat top?',
      answer:
        'It sinks in. The circle’s normal points mostly forwards there, so the bounce doesn’t stop the fall.',
    },
    {
      figure: 'five-shots',
      case: 'flatter',
      show: 'The arrow shows the way, so ask for the number. Then go through the other four buttons.',
      ask: 'The ball rises at 50° onto the lower half, where the tilt is −11.5°. At what angle does it leave?',
      answer: `At $α + 2θ$, which is about ${numbers.flattened}. The lower half flattens a ball that is rising this steeply.`,
    },
    {
      figure: 'three-paddles',
      case: 'level',
      show: 'Take a vote on each line, and then raise the incoming angle to 60°.',
      ask: 'These lines are for a horizontal ball. Which will move if it arrives rising, and how?',
      answer:
        'The flat and curved lines both lift by $α$, and keep their shapes. The angled paddle’s stays put.',
    },
    {
      figure: 'steepness',
      step: 0,
      show: 'Write up the guesses and play it. Then switch the limit on.',
      ask: 'This ball will leave at about 80°. How many times will it hit a wall on its way over the court?',
      answer:
        'Twelve times. Limited to 60°, it hits only four, and crosses about three times as fast.',
    },
    {
      figure: 'energy',
      case: 'honest',
      step: 0,
      show: 'Play the rally with no speed-up, and then switch on the speed-up.',
      ask: 'With no cheat, the paddles turn the ball a new way at every hit. What will its energy do?',
      answer:
        'It stays the same. Energy depends on speed and not on direction, and a mirror bounce keeps the speed.',
    },
    {
      figure: 'swing',
      step: 0,
      show: 'Expect most to say 7. Play it riding with the paddle, and then from the ground.',
      ask: 'A ball at speed 5 meets a paddle coming towards it at 2. How fast does it leave?',
      answer: `At ${numbers.struck}. It leaves the paddle at 7, and the paddle is itself moving at 2.`,
    },
    {
      figure: 'squeeze',
      step: 0,
      show: 'Play it, and ask what ought to give way before you show the cure.',
      ask: 'The paddle is coming down, and the code pushes the ball out of any overlap. What could go wrong?',
      answer:
        'The ball is pushed out of the paddle and into the wall. The paddle has to stop short.',
    },
    {
      figure: 'computers',
      show: 'Pause after a hit on each side, and look for the dashed arrow marked “mirror”.',
      ask: 'One paddle is curved and one is angled. When does each disobey the law of reflection?',
      answer:
        'The angled one at nearly every hit. The curved one only by our cheats, which turn a shot that is too steep or too flat, and add speed.',
    },
    {
      figure: 'pong',
      show: 'Let a volunteer try the class’s advice, with the maths showing.',
      ask: 'A ball is climbing steeply towards your curved paddle. Which half should you use to calm it down?',
      answer: 'The lower half. Its tilt is negative, so twice the tilt comes off the ball’s angle.',
    },
  ],
  misconceptions: [
    {
      figure: 'tangent',
      params: { offset: 42 },
      belief: 'The ball leaves along the normal.',
      response:
        'Ask what a flat wall would do if that were so: every ball would come off it square. Here the two marked angles are equal, and the normal is halfway between in and out.',
    },
    {
      figure: 'five-shots',
      params: { offset: 20, rise: -50 },
      belief: 'The top half always sends the ball upwards.',
      response:
        'That was true of the angled paddle. Here the top half adds 23° to a ball falling at 50°, which leaves it still falling, at 27°.',
    },
    {
      figure: 'swing',
      params: { swing: -2 },
      belief: 'A bounce that loses nothing always keeps the ball’s speed.',
      response:
        'Only as the paddle sees it. Drawn back at 2, it returns a ball of speed 5 at just 1, and the arm takes the energy. Ask how they would cushion a football.',
    },
  ],
  support:
    'Leave out the arcsine at first. Rule a line from the centre through the contact, fold the paper along it, and trace the incoming path to find the outgoing one.',
  stretch:
    'Carry the outgoing paths of several horizontal balls backwards, behind the paddle. Show that those near the middle seem to come from one point, $R / 2$ behind the face. What has that to do with a car’s wing mirror?',
  exit: {
    ask: 'A ball rising at 30° lands where the paddle’s tilt is 10°. At what angle does it leave, and is it any faster?',
    answer:
      'At 50°, since the tilt counts twice. It is no faster, because a still paddle has no energy to hand on.',
  },
};
