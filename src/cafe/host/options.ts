import { clamp } from '../../core/geometry';
import { type CafeGame, DIFFICULTIES, type Options, SEATINGS } from '../game';

/** Choices as they were stored, which may be for another version of the game. */
export interface StoredChoices {
  readonly difficulty?: string;
  readonly seating?: string;
  readonly dials?: Readonly<Partial<Record<string, number>>>;
}

/** The nearest options that the game has. */
export function optionsFor(
  { dials = [] }: Pick<CafeGame, 'dials'>,
  choices: StoredChoices = {},
): Options {
  const values = dials.map(({ id, least, most, usual }): [string, number] => [
    id,
    clamp(choices.dials?.[id] ?? usual, least, most),
  ]);
  return {
    difficulty: DIFFICULTIES.find((it) => it === choices.difficulty) ?? 'medium',
    seating: SEATINGS.find((it) => it === choices.seating) ?? 'near',
    dials: Object.fromEntries(values),
  };
}
