import { limited } from '../../src/core/geometry';

const FINGER = 1;
/** Field units a second: about 15 cm on a phone. */
const TOP_SPEED = 900;

/** A thumb that comes down at `rest` and stays down. Each call moves it a step towards an offset from there. */
export function createThumb(rest = { x: 180, y: 540 }) {
  let offset = null;
  return (hands, wanted) => {
    if (!offset) hands.pointerDown(FINGER, rest, false);
    const { x, y } = offset ?? { x: 0, y: 0 };
    const stride = limited({ x: wanted.x - x, y: wanted.y - y }, TOP_SPEED / 60);
    offset = { x: x + stride.x, y: y + stride.y };
    hands.pointerMove(FINGER, { x: rest.x + offset.x, y: rest.y + offset.y }, false);
    return offset;
  };
}
