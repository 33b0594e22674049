import { startCascade } from '../board/cascade-system';
import { type Playback, showPosition } from '../board/playback';
import type { Stage } from '../board/stage';
import { interruptPlayback } from '../board/staging';
import { SLOW_MOTION } from '../board/wave-timing';
import type { CueName } from '../core/sound';
import type { Match } from '../match/match';
import type { Presenter } from '../match/presenter';
import { winnersOf } from '../rules/position';

export function presenterOn(stage: Stage, playback: Playback): Presenter {
  return {
    play(move, pace, onShown) {
      const speed = pace === 'slow' ? SLOW_MOTION : stage.chainSpeed;
      startCascade(stage, playback, move, speed, onShown);
    },
    rest: ({ position, lastMove }) => showPosition(playback, position, lastMove),
    conclude: (match) => stage.cues.push({ name: verdictOn(match) }),
    interrupt: () => interruptPlayback(stage, playback),
  };
}

/** It is a loss only when people played and the computer beat them all. */
function verdictOn({ record: { players }, position: { status } }: Match): CueName {
  const beaten = winnersOf(status).every((seat) => players[seat].level !== null);
  if (beaten && players.some((player) => player.level === null)) return 'loss';
  return status.kind === 'draw' ? 'draw' : 'win';
}
