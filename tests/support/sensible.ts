import { expect } from 'vitest';
import { overlaps } from '../../src/kit/render/labels.ts';
import { grow } from '../../src/kit/render/layout.ts';
import { paintSvg } from '../../src/kit/render/svg-painter.ts';
import { reportOf } from '../../src/kit/run/report.ts';
import { stageOf } from '../../src/kit/run/stage.ts';

export const SCREENS = [
  { narrow: false, width: 820 },
  { narrow: false, width: 600 },
  { narrow: true, width: 375 },
  { narrow: true, width: 320 },
];

export function expectSoundWords(words, where) {
  expect(
    JSON.stringify(words).match(/.{0,60}(NaN|Infinity|undefined|\[object).{0,30}/)?.[0],
    where,
  ).toBeUndefined();
}

/** Every number is finite, and no label overlaps another or leaves the frame. */
export function expectSoundPicture(picture, where) {
  expect(
    paintSvg(picture, { id: 'f' }).match(/NaN|Infinity|undefined/)?.[0],
    where,
  ).toBeUndefined();
  const labels = picture.marks.filter((mark) => mark.kind === 'text');
  const textOf = (label) => label.spans.map(({ text }) => text).join('');
  const faults = labels.flatMap((label, index) => {
    const { x, y, width, height } = label.box;
    const outside = x < 0 || y < 0 || x + width > picture.width || y + height > picture.height;
    const clashes = labels
      .slice(0, index)
      .filter((other) => overlaps(grow(label.box, -0.5), other.box));
    return [
      ...(outside ? [`"${textOf(label)}" leaves the frame`] : []),
      ...clashes.map((other) => `"${textOf(label)}" overlaps "${textOf(other)}"`),
    ];
  });
  expect(faults, where).toEqual([]);
}

export function expectSensible(run, note, screens = SCREENS) {
  for (const screen of screens) {
    const where = `${note}, ${screen.width} px wide`;
    const stage = stageOf(run.settle(), screen);
    expectSoundWords(reportOf(run, stage), where);
    expectSoundPicture(stage.picture, where);
  }
}
