import type { JSX } from 'preact';
import type { Options } from '../../cafe/game';
import { cleanName } from '../../match/player';
import { CAFE_SCORES, endingsOf, tableOf } from '../../profile/cafe-scores';
import { useStore } from '../hooks';
import { useServices } from '../services';
import { ARCADE, DIFFICULTY_NAMES, scoreText } from '../words/arcade';
import { type Cabinet, isBetweenPeople, keyOf, turnedDials } from './cabinet';

interface RecordsProps {
  readonly cabinet: Cabinet;
  readonly options: Options;
  /** The id of the entry just made. */
  readonly fresh?: string;
}

/** A game's top ten, or a story's endings. */
export function Records(props: RecordsProps): JSX.Element | null {
  if (isBetweenPeople(props.cabinet, props.options)) return null;
  return props.cabinet.card.scoring === 'story' ? <Endings {...props} /> : <TopTen {...props} />;
}

function TopTen({ cabinet, options, fresh }: RecordsProps): JSX.Element {
  const { card } = cabinet;
  const table = tableOf(useStore(useServices().storeOf(CAFE_SCORES)), keyOf(cabinet, options));
  const heading = card.scoring === 'streak' ? ARCADE.topStreaks : ARCADE.topTen;
  return (
    <div class="top-ten">
      <h3 class="label">
        {heading(DIFFICULTY_NAMES[options.difficulty])}
        {turnedDials(cabinet, options).map(({ id, label }) =>
          ARCADE.dial(label, options.dials[id]),
        )}
      </h3>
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

function Endings({ cabinet: { id, card } }: RecordsProps): JSX.Element {
  const seen = endingsOf(useStore(useServices().storeOf(CAFE_SCORES)), id);
  return (
    <div class="top-ten">
      <h3 class="label">{ARCADE.endings}</h3>
      <ol>
        {Object.entries(card.endings ?? {}).map(([ending, title]) => (
          <li key={ending}>{seen.includes(ending) ? <b>{title}</b> : ARCADE.unseen}</li>
        ))}
      </ol>
    </div>
  );
}
