import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { parseArgs } from 'node:util';
import { BadInput } from '../core/bad-input';
import { decodeText } from '../core/decode-text';
import { BadGame } from '../rules/faults';
import type { Game } from '../rules/game';
import { MAX_TEXT_BYTES, parseGameText } from '../rules/game-text';

/** The game in the one file that `args` name, or on standard input. */
export async function readGame(command: string, args: string[]): Promise<Game> {
  const { positionals } = parseArgs({ args, allowPositionals: true });
  if (positionals.length > 1) throw new BadInput(`${command} reads one file at most`);
  const [file = '-'] = positionals;
  const bytes = await readUpToLimit(file === '-' ? process.stdin : createReadStream(file));
  return parseGameText(decodeText(bytes));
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
