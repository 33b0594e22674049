import { runSystems } from '../../src/app/frame';
import { createStage } from '../../src/board/stage';
import { createRandom } from '../../src/core/random';
import { beginFrame } from '../../src/engine/begin-frame';
import { QUALITIES } from '../../src/render/quality';
import { makePosition, parseCell } from '../../src/rules/notation';
import { createTable } from '../../src/table/table';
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
  const measure = () => ({ x: 0, y: 0, width: 360, height: 360 });
  const table = createTable(stage, matchOf(text), { opponent, measure, random: createRandom(1) });
  const { controller } = table;
  const close = table.open();

  function frame(seconds = 1 / 60) {
    beginFrame(stage, seconds, 390, 844);
    runSystems(stage, { pipeline: null }, { play: (cue) => heard.push(cue) }, QUALITIES.high);
  }
  /** Returns the seconds that it took. */
  function runWhile(condition, hertz = 60) {
    let frames = 0;
    for (; condition(); frames++) {
      if (frames === 60 * hertz) throw new Error('still going after a minute');
      frame(1 / hertz);
    }
    return frames / hertz;
  }
  frame();

  return {
    stage,
    table,
    controller,
    close,
    heard,
    questions,
    frame,
    runWhile,
    playOut: (hertz) => runWhile(() => stage.playback.cascade, hertz),
    tap: (name) => table.tap(parseCell(controller.match.get().record.rules, name)),
    settled: () => makePosition(controller.view.get().settled.position),
    played: () => controller.match.get().position.played,
  };
}
