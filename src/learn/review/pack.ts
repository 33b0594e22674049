import type { Cell } from '../../rules/grid';
import { playMove } from '../../rules/move';
import { makeCell, parseCell } from '../../rules/notation';
import { isLegal, isOver, legalMoves, type Position } from '../../rules/position';
import { bestChances, type Finding, WON } from './finding';

/**
 * A finding as `<chances>,<played line>,<best line>`: a byte for each legal move in base64, and
 * cell names run together. The best line is left out where it is the one played.
 */
export function packFinding(position: Position, finding: Finding): string {
  const { chances, playedLine, bestLine } = finding;
  const bytes = String.fromCharCode(...chances.filter((it) => it !== null));
  const lines = [playedLine, bestLine[0] === playedLine[0] ? [] : bestLine];
  const names = lines.map((line) => line.map((cell) => makeCell(position.rules, cell)).join(''));
  return [btoa(bytes).replace(/=/g, ''), ...names].join();
}

/** Null unless the text is a finding for this position, with `played` as its move. */
export function unpackFinding(
  position: Position,
  played: Cell | undefined,
  text: string,
): Finding | null {
  const parts = /^([A-Za-z\d+/]+),([a-z\d]*),([a-z\d]*)$/.exec(text);
  const moves = legalMoves(position);
  if (parts?.[1].length !== Math.ceil((moves.length * 4) / 3)) return null;
  const bytes = atob(parts[1]);
  const chances = position.owners.map((): number | null => null);
  moves.forEach((cell, rank) => (chances[cell] = bytes.charCodeAt(rank)));
  const playedLine = readLine(position, parts[2]);
  const bestLine = parts[3] === '' ? playedLine : readLine(position, parts[3]);
  if (!playedLine || !bestLine?.length || playedLine[0] !== played) return null;
  const finding = { chances, playedLine, bestLine };
  const most = Math.min(WON, bestChances(finding));
  return chances.every((it) => it === null || it <= most) ? finding : null;
}

/** `positions` are all those of the game, by the rules alone. */
export function packFindings(positions: readonly Position[], findings: readonly Finding[]): string {
  return findings.map((finding, turn) => packFinding(positions[turn], finding)).join(' ');
}

/** Null unless the text holds a finding for every open position of this very game. */
export function unpackFindings(
  positions: readonly Position[],
  moves: readonly Cell[],
  text: string,
): Finding[] | null {
  const open = positions.filter((position) => !isOver(position));
  const parts = text.split(' ');
  if (parts.length !== open.length) return null;
  const findings = open.map((position, turn) => unpackFinding(position, moves[turn], parts[turn]));
  return findings.every((finding) => finding !== null) ? findings : null;
}

function readLine(from: Position, names: string): Cell[] | null {
  const line: Cell[] = [];
  let position = from;
  for (const [name] of names.matchAll(/.\d*/g)) {
    const cell = parseCell(from.rules, name);
    if (cell === null || !isLegal(position, cell)) return null;
    line.push(cell);
    position = playMove(position, cell).after;
  }
  return line;
}
