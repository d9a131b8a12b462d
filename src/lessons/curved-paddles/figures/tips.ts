import {
  arcPaddleOutline,
  arcPaddlePicture,
  facePoints,
} from '../../../games/pong/paddle-picture.ts';
import {
  angleMark,
  arrow,
  circle,
  defineFigure,
  label,
  line,
  polyline,
  range,
} from '../../../kit/index.ts';
import { arcCenter, arcSag } from '../../../physics/geometry/arc.ts';
import { add, advance, vec } from '../../../physics/math/vector.ts';
import { degrees, FORWARD, GUIDE, PADDLE, shotAt } from '../bench.ts';

const TIP = 60;

export default defineFigure({
  title: 'A slice of a disc, with its tips cut off',
  view: { x: -215, y: -112, width: 440, height: 224, yUp: true },
  narrow: { x: -115, y: -112, width: 240, height: 224 },
  params: {
    arcRadius: range(70, { label: 'Arc radius $R$', role: 'surface', min: 62, max: 200, step: 1 }),
    cut: range(42, { label: 'Cut at', role: 'measure', min: 20, max: TIP, step: 1 }),
  },
  cases: {
    whole: { params: { arcRadius: 70, cut: TIP } },
    cut: { params: { arcRadius: 70, cut: 42 } },
  },
  measure({ arcRadius, cut }) {
    const endWidth = arcSag(TIP, arcRadius) - arcSag(cut, arcRadius);
    const paddle = { ...PADDLE, arcRadius, height: 2 * cut, endWidth };
    return { paddle, ...shotAt(cut, 0, paddle) };
  },
  draw({ paddle, arcRadius, cut, out, contact: corner, leaving: widest }) {
    const halfRightAngle = arcRadius * Math.SQRT1_2;
    return [
      circle(arcCenter(paddle), arcRadius, GUIDE),
      arcPaddleOutline(
        { ...paddle, height: 2 * TIP, endWidth: 0 },
        { width: 1, fill: 0.14, term: 'tips' },
      ),
      arcPaddlePicture(paddle),
      cut < TIP &&
        [-1, 1].map((side) => {
          const start = vec(corner.x - paddle.endWidth - 14, side * cut);
          return [
            line(start, vec(corner.x, side * cut), { role: 'measure', dash: 'dashed' }),
            side < 0 && label(start, 'cut', { role: 'measure', side: 'left' }),
          ];
        }),
      cut < TIP - 6 &&
        label(vec(corner.x - paddle.endWidth, (cut + TIP) / 2), 'tip', {
          role: 'surface',
          term: 'tips',
          side: 'left',
        }),
      angleMark(corner, FORWARD, widest, { role: 'velocity', term: 'path' }),
      label(corner, degrees(out, 0), {
        role: 'velocity',
        term: 'path',
        side: add(FORWARD, widest),
        gap: 40,
        readout: true,
      }),
      cut > halfRightAngle &&
        [-1, 1].map((side) =>
          polyline(facePoints(paddle, side * halfRightAngle, side * cut), {
            role: 'ball',
            width: 5,
            term: 'backwards',
          }),
        ),
      [-1, -0.5, 0, 0.5, 1].map((share) => {
        const { contact, leaving } = shotAt(share * cut, 0, paddle);
        return [
          line(vec(115, contact.y), contact, {
            role: 'muted',
            width: 1.5,
            dash: 'dotted',
            opacity: 0.7,
          }),
          arrow(contact, advance(contact, leaving, 48), {
            role: leaving.x < 0 ? 'ball' : 'velocity',
            term: 'path',
          }),
        ];
      }),
      out > 90 && label(vec(-20, 85), 'backwards', { role: 'ball', side: 'right' }),
    ];
  },
  readouts: ({ tilt, out }) => [
    { label: 'greatest tilt', value: degrees(tilt), role: 'normal' },
    { label: 'widest shot', value: degrees(out), role: 'velocity', term: 'path' },
  ],
  describe: ({ tilt, out }) =>
    `At the cut the face tilts by ${degrees(tilt)}, and a horizontal ball leaves at ${degrees(out)}.`,
});
