import { chooseMove, type MoveOrder } from '../ai/choose-move';
import { countSequences } from '../ai/count-sequences';
import { Searchers } from '../ai/searchers';
import { BadInput, quote } from '../core/bad-input';
import { findLevel, HIGHEST_RATING, levelNear, LEVELS, LOWEST_RATING } from '../core/levels';
import { finalPosition } from '../rules/game';
import { MAX_TEXT_BYTES, parseMoves } from '../rules/game-text';
import { makeCell, makePosition } from '../rules/notation';
import { tidy } from '../rules/pasted-text';
import { isOver, startPosition } from '../rules/position';
import { parseRuleSet, PRESETS } from '../rules/rule-set';
import { wholeNumber } from './whole-number';

const DEEPEST_PERFT = 8;

/** The engine protocol of docs/rules.md, apart from its input and output. */
export class EngineSession {
  private position = startPosition(PRESETS.quick);
  private readonly searchers = new Searchers();

  constructor(
    private readonly now: () => number,
    private readonly randomSeed: () => number,
  ) {}

  answer(line: string): string[] | 'quit' {
    if (Buffer.byteLength(line) > MAX_TEXT_BYTES) return ['error a line over 64 KiB is refused'];
    const [command, ...words] = tidy(line).trim().split(/ +/);
    if (command === '') return [];
    if (command === 'quit') return 'quit';
    try {
      return this.run(command, words);
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      return [`error ${error.message}`];
    }
  }

  private run(command: string, words: string[]): string[] {
    switch (command) {
      case 'rules':
        this.position = startPosition(parseRuleSet(words.join(' ')));
        return ['ok'];
      case 'position':
        this.position = finalPosition(parseMoves(this.position.rules, words.join(' ')));
        return ['ok'];
      case 'show':
        if (words.length > 0) throw new BadInput('show takes nothing after it');
        return [makePosition(this.position)];
      case 'perft': {
        const depth = wholeNumber('the perft depth', words.join(' '), 0, DEEPEST_PERFT);
        return [String(countSequences(this.position, depth))];
      }
      case 'go':
        return this.go(parseOrder(words, this.randomSeed()));
      default:
        throw new BadInput(`unknown command ${quote(command)}`);
    }
  }

  private go(order: MoveOrder): string[] {
    if (isOver(this.position)) throw new BadInput('the game is over');
    const began = this.now();
    const context = { searchers: this.searchers, now: this.now };
    const { cell, search } = chooseMove(context, this.position, order);
    const time = Math.round(this.now() - began);
    const info = search ? [`info depth ${search.depth} nodes ${search.nodes} time ${time}`] : [];
    return [...info, `bestmove ${makeCell(this.position.rules, cell)}`];
  }
}

function parseOrder(words: string[], seed: number): MoveOrder {
  let order: Partial<MoveOrder> = {};
  for (let index = 0; index < words.length; index += 2) {
    order = { ...order, ...parseOption(words[index], words.at(index + 1)) };
  }
  if (order.rating === undefined) return { level: 'master', seed, ...order };
  if (order.level) throw new BadInput('go takes a level or a rating, not both');
  return { level: levelNear(order.rating), seed, ...order };
}

function parseOption(name: string, value: string | undefined): Partial<MoveOrder> {
  switch (name) {
    case 'level': {
      const level = findLevel(value);
      if (!level) throw new BadInput(`level ${quote(value ?? '')} is none of ${LEVELS.join(', ')}`);
      return { level };
    }
    case 'rating':
      return { rating: wholeNumber(name, value, LOWEST_RATING, HIGHEST_RATING) };
    case 'movetime':
      return { movetime: wholeNumber(name, value, 0) };
    case 'depth':
      return { depth: wholeNumber(name, value, 1) };
    case 'seed':
      return { seed: wholeNumber(name, value, 0) };
    default:
      throw new BadInput(
        `go has no option ${quote(name)}: use level, rating, movetime, depth or seed`,
      );
  }
}
