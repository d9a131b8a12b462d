// The balloons and pegs of the first five lessons can be taken hold of.
import { expect, test } from 'vitest';
import { loadFigure } from '../../../src/catalog/figures.ts';
import { act } from '../../../src/kit/run/actions.ts';
import { handlesOf } from '../../../src/kit/run/handles.ts';
import { reportOf } from '../../../src/kit/run/report.ts';
import { Run } from '../../../src/kit/run/run.ts';
import { stageOf } from '../../../src/kit/run/stage.ts';
import { readFigurePermalink } from '../../../src/kit/share/figure-permalink.ts';
import { sealFields } from '../../../src/kit/share/permalink.ts';
import { distance } from '../../../src/physics/math/vector.ts';

/** Each figure, and where its balloons and pegs are when it opens, by panel if it has several. */
const THINGS = {
  'modelling/scene': '-2,3 3,2 -6,0 -2,-3 3,-3 5,0',
  'modelling/two-sizes': 'small:4,4 large:4,4 1,6 7,6 large:1,6 large:7,6',
  'modelling/touching': '-1,-2.75 -3,0 3,0',
  'modelling/one-bounce': '1,2 2,6 9,6',
  'vectors/flight': '2,5',
  'vectors/unit': '0.8,0.6',
  'distance-to-a-line/shortest-way': '-4.6,4.4 4.6,6.2 -0.2,1.5',
  'distance-to-a-line/shear': '1,1 5,4 2,5',
  'distance-to-a-line/thin-air': '-4.6,6.3 -1.2,5.9 -2.2,1',
  'distance-to-a-segment/two-answers':
    'line:1,1 line:5,4 line:7.7,7.1 segment:1,1 segment:5,4 segment:7.7,7.1',
  'distance-to-a-segment/slide': '1,1 5,4',
  'distance-to-a-segment/rulers': '3.2,-2.6 5,0',
  'distance-to-a-segment/valley': '1,1 5,4 6,7',
  'distance-to-a-segment/clamp': '1,1 5,4 6,7',
  'reflection/bank-shot': '2.39,0.21 -2.39,-0.21',
  'reflection/split': '-4.8,-0.8 4.8,-0.8',
  'reflection/peg-hit': 'wrong:0.41,0.69 right:0.41,0.69',
  'reflection/normals': '-2.56,0.45 2.56,-0.45 4.3,1.5',
  'reflection/trapped': '-5,3.05',
  'reflection/restitution': '-4.8,-0.8 4.8,-0.8',
};

test.for(Object.entries(THINGS))('%s', async ([id, things]) => {
  const figure = await loadFigure(id);
  for (const thing of things.split(' ')) {
    const [place, panel] = thing.split(':').reverse();
    const [x, y] = place.split(',').map(Number);
    const run = new Run(figure).settle();
    const handle = handlesOf(run).find(
      (other) => other.panel === panel && distance(other.at, { x, y }) < 0.02,
    );
    expect(handle, thing).toBeDefined();
    const to = { x: x + 0.2, y: y - 0.3 };
    act(run, { type: 'drag', name: handle.name, to, slack: 0 });
    const moved = handlesOf(run.settle()).find(({ name }) => name === handle.name);
    expect(distance(moved.at, to), thing).toBeLessThan(distance(handle.at, to));
  }
});

test('a link from when only the balloon moved opens with the pegs where they were', async () => {
  const figure = await loadFigure('distance-to-a-segment/two-answers');
  const run = new Run(figure, await readFigurePermalink(figure, sealFields([['p', '2,5']])));
  const { description, fields } = reportOf(run, stageOf(run));
  expect(description).toBe(
    'The balloon’s centre is 2.6 from the endless line, and 2.6 from the segment between the pegs. You can change these. Peg a: (1, 1); Peg b: (5, 4); Balloon p: (2, 5).',
  );
  expect(fields.map(({ name }) => name)).toEqual(['a', 'b', 'p']);
});
