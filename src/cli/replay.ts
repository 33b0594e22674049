import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { parseArgs } from 'node:util';
import { BadInput } from '../core/bad-input';
import { decodeText } from '../core/decode-text';
import { BadGame } from '../rules/faults';
import { finalPosition } from '../rules/game';
import { MAX_TEXT_BYTES, parseGameText } from '../rules/game-text';
import { makePosition } from '../rules/notation';

export async function replayCommand(args: string[]): Promise<void> {
  const { positionals } = parseArgs({ args, allowPositionals: true });
  if (positionals.length > 1) throw new BadInput('replay reads one file at most');
  const [file = '-'] = positionals;
  const bytes = await readUpToLimit(file === '-' ? process.stdin : createReadStream(file));
  console.log(makePosition(finalPosition(parseGameText(decodeText(bytes)))));
}

/** Stops at the limit, so that endless input is refused at once. */
async function readUpToLimit(input: Readable): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of input as AsyncIterable<Buffer>) {
    length += chunk.length;
    if (length > MAX_TEXT_BYTES) throw new BadGame('tooLong', {});
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
