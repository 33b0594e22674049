import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { BadInput, quote } from '../../core/bad-input';
import { findLevel, HIGHEST_RATING, LOWEST_RATING } from '../../core/levels';
import { EngineSession } from '../engine-session';
import { wholeNumber } from '../whole-number';
import { MIRROR_FALLBACK, mirroring } from './mirror';

/** An engine that takes this much longer than it was given has hung. */
const PATIENCE_MILLISECONDS = 30_000;

/** One side of a match, spoken to in the engine protocol. */
export interface Contestant {
  readonly name: string;
  /** What follows `go`, besides the time. */
  readonly goOptions: (seed: number) => string;
  /** Resolves to the answer line, after any `info` lines. */
  ask(command: string): Promise<string[]>;
  close(): void;
}

/** `name` is a level, a rating, `mirror`, or a shell command that keeps its own time. */
export function openContestant(name: string, movetime: number, now: () => number): Contestant {
  const level = findLevel(name.toLowerCase());
  if (level) return openOwn(name, `level ${level}`, now);
  if (name === 'mirror') {
    const fallback = openOwn(name, `level ${MIRROR_FALLBACK}`, now);
    return { ...fallback, ask: mirroring((command) => fallback.ask(command)) };
  }
  if (!/^\d+$/.test(name)) return openProgram(name, movetime);
  const rating = wholeNumber('a rating', name, LOWEST_RATING, HIGHEST_RATING);
  return openOwn(name, `rating ${rating}`, now);
}

function openOwn(name: string, strength: string, now: () => number): Contestant {
  const session = new EngineSession(now, () => 0);
  return {
    name,
    goOptions: (seed) => ` ${strength} seed ${seed}`,
    ask: (command) => Promise.resolve([session.answer(command)].flat()),
    close: () => {},
  };
}

function openProgram(name: string, movetime: number): Contestant {
  const child = spawn(name, { shell: true, stdio: ['pipe', 'pipe', 'inherit'] });
  // A program that has ended is reported when its answer fails to come.
  child.stdin.on('error', () => {});
  const reader = createInterface({ input: child.stdout });
  const lines = reader[Symbol.asyncIterator]();

  async function ask(command: string): Promise<string[]> {
    child.stdin.write(`${command}\n`);
    const watchdog = setTimeout(() => reader.close(), movetime + PATIENCE_MILLISECONDS);
    const answer: string[] = [];
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      const text = line.value.trim();
      if (text) answer.push(text);
      if (!text || text.startsWith('info')) continue;
      clearTimeout(watchdog);
      return answer;
    }
    clearTimeout(watchdog);
    throw new BadInput(
      `${quote(name)} is no level, and as a command gave no answer to ${quote(command)}`,
    );
  }

  function close(): void {
    child.stdin.end('quit\n');
    child.stdout.destroy();
    child.kill();
  }
  return { name, goOptions: () => '', ask, close };
}
