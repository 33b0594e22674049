import { MAX_SIDE } from '../../rules/rule-set';
import { type BitLayout, ONES, PLANES, SEAT_B, TOPPLED, TWOS } from './bit-layout';

// Scratch space. A word holds a row at least, and a spare word at the end stays empty.
const fullCells = new Int32Array(MAX_SIDE + 1);
const rivalCells = new Int32Array(MAX_SIDE);

/**
 * `oneWordChain` for larger boards, where grains also cross from one word's last row to the next
 * word's first. The sums are written out in both, since a shared function would have to return
 * three numbers through memory, in the search's hottest loop.
 */
export function manyWordChain(
  layout: BitLayout,
  planes: Int32Array,
  at: number,
  startWord: number,
  start: number,
  mover: number,
): boolean {
  const { cols, words, keeps } = layout;
  const lastRow = layout.cellsPerWord - cols;
  planes[at + startWord * PLANES + ONES] &= ~start;
  planes[at + startWord * PLANES + TWOS] &= ~start;
  for (let word = 0, slot = at; word < words; word++, slot += PLANES) {
    const occupied = planes[slot + ONES] | planes[slot + TWOS];
    rivalCells[word] = occupied & (mover ? ~planes[slot + SEAT_B] : planes[slot + SEAT_B]);
    fullCells[word] = word === startWord ? start : 0;
  }
  fullCells[words] = 0;

  for (let anyFull = start; anyFull !== 0;) {
    let anyRival = 0;
    let above = 0;
    anyFull = 0;
    for (let word = 0, slot = at; word < words; word++, slot += PLANES) {
      const full = fullCells[word];
      const onBoard = layout.onBoard[word];
      const left = (full & layout.hasLeft[word]) >>> 1;
      const right = (full & layout.hasRight[word]) << 1;
      const up = ((full >>> cols) | (fullCells[word + 1] << lastRow)) & onBoard;
      const down = ((full << cols) | (above >>> lastRow)) & onBoard;
      above = full;
      rivalCells[word] &= ~(left | right | up | down);
      anyRival |= rivalCells[word];

      const across = left ^ right;
      const along = up ^ down;
      const odd = across ^ along;
      const acrossPair = left & right;
      const alongPair = up & down;
      const carry = (across & along) | (planes[slot + ONES] & odd);
      const pairs = acrossPair ^ alongPair;
      const gained = pairs ^ carry;
      const fours = (acrossPair & alongPair) | (pairs & carry) | (planes[slot + TWOS] & gained);
      const ones = planes[slot + ONES] ^ odd;
      const twos = planes[slot + TWOS] ^ gained;

      const fullEdges = layout.fullAtThree[word] & (fours | (ones & twos));
      const fullCorners = layout.fullAtTwo[word] & twos;
      const next = fours | fullEdges | fullCorners;
      const keptTwos = (twos & ~fullCorners & ~fullEdges) | (fullEdges & fours & ones);
      planes[slot + ONES] = keeps ? ones ^ fullEdges : ones & ~next;
      planes[slot + TWOS] = keeps ? keptTwos : twos & ~next;
      planes[slot + TOPPLED] |= full;
      fullCells[word] = next;
      anyFull |= next;
    }
    if (anyRival === 0) return true;
  }

  for (let word = 0, slot = at; word < words; word++, slot += PLANES) {
    const occupied = planes[slot + ONES] | planes[slot + TWOS];
    planes[slot + SEAT_B] = mover ? occupied & ~rivalCells[word] : rivalCells[word];
  }
  return false;
}
