import { clamp } from '../core/geometry';
import { liveEntities } from '../engine/entities';
import type { Playback } from './playback';
import type { Stage } from './stage';

/** The width of the band in which the board fades out, as a share of the pitch. */
const FADE = 0.6;

export function isMagnified({ measure, measureView }: Playback): boolean {
  const [board, view] = [measure(), measureView()];
  return board.width > view.width + 1 || board.height > view.height + 1;
}

/** Fades a magnified board out at the sides of its view: its entities, and the marks from `first`. */
export function ViewSystem(stage: Stage, first: number): void {
  const { playback, drawList, Look, Position } = stage;
  if (!playback || !isMagnified(playback)) return;
  const [board, view] = [playback.measure(), playback.measureView()];
  const band = playback.layout.pitch * FADE;
  // On a side where the board ends within the view, the band moves out of its way.
  const slack = (hidden: number): number => Math.max(0, band - hidden);
  const [viewRight, viewBottom] = [view.x + view.width, view.y + view.height];
  const left = view.x - slack(view.x - board.x);
  const top = view.y - slack(view.y - board.y);
  const right = viewRight + slack(board.x + board.width - viewRight);
  const bottom = viewBottom + slack(board.y + board.height - viewBottom);
  const seenAt = (x: number, y: number): number =>
    clamp(Math.min(x - left, right - x, y - top, bottom - y) / band, 0, 1);

  for (const component of [stage.Cell, stage.Flight]) {
    for (const entity of liveEntities(stage, component)) {
      Look[entity].alpha *= seenAt(Position.x[entity], Position.y[entity]);
    }
  }
  for (let index = first; index < drawList.count; index++) {
    const mark = drawList.marks[index];
    mark.alpha *= seenAt(mark.x, mark.y);
  }
}
