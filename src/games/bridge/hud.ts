// The words, buttons and sounds around the picture.
import { count, pair, type Banner, type GameButton, type Sound } from '../../kit/index.ts';
import { costOf } from './design.ts';
import { mannerOf } from './draw-bridge.ts';
import { LEVELS } from './levels.ts';
import type { Noise, State } from './state.ts';

const button = (label: string, action = label.toLowerCase()): GameButton => ({ label, action });

export function bannerOf({ phase, design, work, visiting, wreck }: State): Banner | null {
  const { budget, live } = LEVELS[design.level];
  const cost = costOf(design);
  const next = LEVELS.at(design.level + 1);
  const again = button('Keep building', 'start');
  if (phase === 'title')
    return {
      title: 'Bridge',
      text: visiting
        ? 'This bridge came in a link. Trying it won’t touch your own.'
        : 'Span the gap on a budget, then send the lorry across.',
      buttons: [button('Start'), button('Levels')],
    };
  if (phase === 'levels')
    return {
      title: 'Levels',
      text: 'Your work on each is kept.',
      buttons: [
        button('Back', 'start'),
        ...LEVELS.map(({ name }, index) =>
          button(name + ((work.won >> index) & 1 ? ' ✓' : ''), name),
        ),
      ],
    };
  if (phase === 'won')
    return {
      title: 'Safely across',
      text: `You used ${cost} m${live ? '' : `, with ${budget - cost} m to spare`}.`,
      buttons: next ? [button('Next level', next.name), again] : [again],
    };
  if (phase !== 'lost') return null;
  return wreck?.firstBreak
    ? {
        title: 'It gave way',
        text: `The first link to break was ${mannerOf(wreck.firstBreak.strain)} too far.`,
        buttons: [button('See what broke', 'review'), again],
      }
    : {
        title: 'No way across',
        text: 'The lorry needs firm road along the dashed line, from bank to bank.',
        buttons: [again],
      };
}

export function buttonsOf({ phase, removing, undo, redo, design, visiting }: State): GameButton[] {
  const tool = (label: string, useful: boolean, action?: string): GameButton => ({
    ...button(label, action),
    disabled: phase !== 'building' || !useful,
  });
  return [
    phase === 'building' || phase === 'title' ? tool('Test', true) : button('Build', 'start'),
    { ...tool('Remove', true), pressed: removing },
    tool('Undo', undo.length > 0),
    tool('Redo', redo.length > 0),
    tool('Clear', design.links.length > 0),
    button('Levels'),
    ...(visiting ? [tool('Replace mine with this', true, 'adopt')] : []),
  ];
}

export function describeGame({ design, cursor, wreck }: State): string {
  const { name, gap } = LEVELS[design.level];
  const broken = wreck?.firstBreak;
  return (
    `${name}: a gap of ${gap / 10} m, and ${count(design.links.length, 'link')} built. The cursor is at ${pair(cursor.target, 0)}.` +
    (broken
      ? ` The link from ${pair(design.joints[broken.from])} to ${pair(design.joints[broken.to])} broke first, ${mannerOf(broken.strain)}.`
      : '')
  );
}

export const SOUNDS: Readonly<Record<Noise, readonly Sound[]>> = {
  build: [{ pitch: 440, slideTo: 560, wave: 'triangle' }],
  remove: [{ pitch: 360, slideTo: 240, wave: 'triangle' }],
  refuse: [{ pitch: 130 }],
  snap: [{ pitch: 700, slideTo: 90, wave: 'sawtooth' }],
  splash: [{ pitch: 220, slideTo: 50, seconds: 0.4 }],
  win: [523, 659, 784].map((pitch, index) => ({ pitch, delay: index * 0.11, seconds: 0.2 })),
};
