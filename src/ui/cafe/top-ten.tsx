import type { JSX } from 'preact';
import type { Card, Difficulty } from '../../cafe/game';
import { cleanName } from '../../match/player';
import type { ScoreEntry } from '../../profile/cafe-scores';
import { ARCADE, DIFFICULTY_NAMES, scoreText } from '../words/arcade';

interface TopTenProps {
  readonly card: Card;
  readonly difficulty: Difficulty;
  readonly table: readonly ScoreEntry[];
  /** The id of the entry just made. */
  readonly fresh?: string;
}

export function TopTen({ card, difficulty, table, fresh }: TopTenProps): JSX.Element {
  return (
    <div class="top-ten">
      <h3 class="label">{ARCADE.topTen(DIFFICULTY_NAMES[difficulty])}</h3>
      {table.length === 0 && <p class="note">{ARCADE.noScores}</p>}
      <ol>
        {table.map(({ id, name, points }) => (
          <li key={id} aria-current={id === fresh}>
            <bdi>{cleanName(name) || ARCADE.nameless}</bdi> <b>{scoreText(card, points)}</b>
          </li>
        ))}
      </ol>
    </div>
  );
}
