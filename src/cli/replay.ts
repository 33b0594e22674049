import { finalPosition } from '../rules/game';
import { makePosition } from '../rules/notation';
import { readGame } from './read-game';

export async function replayCommand(args: string[]): Promise<void> {
  console.log(makePosition(finalPosition(await readGame('replay', args))));
}
