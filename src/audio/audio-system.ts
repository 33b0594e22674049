import type { World } from '../engine/world';
import type { Speaker } from './speaker';

export type CuePlayer = Pick<Speaker, 'play'>;

export function AudioSystem(world: World, player: CuePlayer): void {
  for (const cue of world.cues) player.play(cue);
  world.cues.length = 0;
}
