import { type BitLayout, ONES, SEAT_B, TOPPLED, TWOS } from './bit-layout';

/**
 * Plays out a chain on a board of one word, such as 5×5, wholly in registers. `planes[at]` starts
 * the position, and `start` is the bit of the ready cell that is played. True on a wipe-out, which
 * leaves the planes unfinished.
 */
export function oneWordChain(
  layout: BitLayout,
  planes: Int32Array,
  at: number,
  start: number,
  mover: number,
): boolean {
  const { cols, keeps } = layout;
  const onBoard = layout.onBoard[0];
  const hasLeft = layout.hasLeft[0];
  const hasRight = layout.hasRight[0];
  const fullAtTwo = layout.fullAtTwo[0];
  const fullAtThree = layout.fullAtThree[0];

  let ones = planes[at + ONES] & ~start;
  let twos = planes[at + TWOS] & ~start;
  let rivals = (ones | twos) & (mover ? ~planes[at + SEAT_B] : planes[at + SEAT_B]);
  let toppled = 0;

  for (let full = start; full !== 0;) {
    toppled |= full;
    const left = (full & hasLeft) >>> 1;
    const right = (full & hasRight) << 1;
    const up = full >>> cols;
    const down = (full << cols) & onBoard;
    rivals &= ~(left | right | up | down);
    if (rivals === 0) return true;

    // Adds the four arrivals to every cell's count at once, with half adders.
    const across = left ^ right;
    const along = up ^ down;
    const odd = across ^ along;
    const acrossPair = left & right;
    const alongPair = up & down;
    const carry = (across & along) | (ones & odd);
    const pairs = acrossPair ^ alongPair;
    const gained = pairs ^ carry;
    const fours = (acrossPair & alongPair) | (pairs & carry) | (twos & gained);
    ones ^= odd;
    twos ^= gained;

    const fullEdges = fullAtThree & (fours | (ones & twos));
    const fullCorners = fullAtTwo & twos;
    full = fours | fullEdges | fullCorners;
    if (keeps) {
      // An edge's 3, 4 and 5 become 0, 1 and 2; other limits are single bits, and just drop out.
      twos = (twos & ~fullCorners & ~fullEdges) | (fullEdges & fours & ones);
      ones ^= fullEdges;
    } else {
      ones &= ~full;
      twos &= ~full;
    }
  }

  planes[at + ONES] = ones;
  planes[at + TWOS] = twos;
  planes[at + SEAT_B] = mover ? (ones | twos) & ~rivals : rivals;
  planes[at + TOPPLED] = toppled;
  return false;
}
