import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import { MAX_TEXT_BYTES } from '../rules/game-text';
import { EngineSession } from './engine-session';

export async function engineCommand(args: string[]): Promise<void> {
  parseArgs({ args });
  const session = new EngineSession(
    () => performance.now(),
    () => randomInt(2 ** 31),
  );
  for await (const line of readLines(process.stdin.setEncoding('utf8'))) {
    const answer = session.answer(line);
    if (answer === 'quit') return;
    for (const text of answer) console.log(text);
  }
}

/** Gives out a line as soon as it passes the limit and skips its rest, which readline cannot. */
async function* readLines(input: AsyncIterable<string>): AsyncGenerator<string> {
  let line = '';
  let skipping = false;
  for await (const chunk of input) {
    for (const [index, piece] of chunk.split(/[\r\n]/).entries()) {
      if (index > 0) {
        yield line;
        line = '';
        skipping = false;
      }
      if (!skipping) line += piece;
      if (line.length <= MAX_TEXT_BYTES) continue;
      yield line;
      line = '';
      skipping = true;
    }
  }
  yield line;
}
