import { runSystems } from '../../src/app/frame';
import { tapCell } from '../../src/board/play';
import { createStage } from '../../src/board/stage';
import { runBoardSystems } from '../../src/board/systems';
import { createTable, openTable } from '../../src/board/table';
import { createRandom } from '../../src/core/random';
import { beginFrame } from '../../src/engine/begin-frame';
import { QUALITIES } from '../../src/render/quality';
import { makePosition, parseCell } from '../../src/rules/notation';
import { matchOf } from '../games';

/** The app's own list of systems around one table, with no canvas and a scripted opponent. */
export function setTable(text) {
  const stage = createStage(1);
  const heard = [];
  const questions = [];
  const opponent = {
    think(position, level, answer) {
      const question = { position, level, answer, cancelled: false };
      questions.push(question);
      return () => (question.cancelled = true);
    },
  };
  const table = createTable(
    matchOf(text),
    opponent,
    () => ({
      x: 0,
      y: 0,
      width: 360,
      height: 360,
    }),
    createRandom(1),
  );
  stage.boardSystems = runBoardSystems;
  openTable(stage, table);

  function frame(seconds = 1 / 60) {
    beginFrame(stage, seconds, 390, 844);
    runSystems(stage, { pipeline: null }, { play: (cue) => heard.push(cue) }, QUALITIES.high);
  }
  /** Returns the seconds that it took. */
  function runWhile(condition, hertz = 60) {
    let frames = 0;
    for (; condition() && frames < 60 * hertz; frames++) frame(1 / hertz);
    return frames / hertz;
  }
  frame();

  return {
    stage,
    table,
    heard,
    questions,
    frame,
    runWhile,
    playOut: (hertz) => runWhile(() => table.cascade, hertz),
    tap: (name) => tapCell(stage, table, parseCell(table.match.get().record.rules, name)),
    settled: () => makePosition(table.view.get().settled.position),
    played: () => table.match.get().position.played,
  };
}
