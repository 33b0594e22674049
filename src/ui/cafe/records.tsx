import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Options } from '../../cafe/game';
import { say, t } from '../../locales/words';
import { cleanName } from '../../match/player';
import { keyOf, turnedDials } from '../../profile/cafe-runs';
import { CAFE_SCORES, endingsOf, tableOf, withName } from '../../profile/cafe-scores';
import { useStore } from '../hooks';
import { Button } from '../parts/button';
import { NameField } from '../parts/name-field';
import { Sheet } from '../parts/sheet';
import { useServices } from '../services';
import { type Cabinet, contestOf, isBetweenPeople } from './cabinet';
import { scoreText } from './score-text';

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

function headingOf({ card, game }: Cabinet, options: Options): string {
  const difficulty = t(`arcade.difficulties.${options.difficulty}`);
  return turnedDials(game.dials ?? [], options.dials).reduce(
    (heading, { id, label }) =>
      t('arcade.withDial', { heading, dial: label, value: options.dials[id] }),
    t(card.scoring === 'streak' ? 'arcade.topStreaks' : 'arcade.topTen', { difficulty }),
  );
}

function TopTen({ cabinet, options, fresh }: RecordsProps): JSX.Element {
  const { card } = cabinet;
  const store = useServices().storeOf(CAFE_SCORES);
  const key = keyOf(contestOf(cabinet, options));
  const table = tableOf(useStore(store), key);
  const [renaming, setRenaming] = useState<string | null>(null);
  const renamed = table.find(({ id }) => id === renaming);
  const close = (): void => setRenaming(null);
  return (
    <div class="top-ten">
      <h3 class="label">{headingOf(cabinet, options)}</h3>
      {table.length === 0 && <p class="note">{t('arcade.noScores')}</p>}
      <ol>
        {table.map(({ id, name, points }) => (
          <li key={id} aria-current={id === fresh}>
            <button type="button" title={t('arcade.rename')} onClick={() => setRenaming(id)}>
              <bdi>{cleanName(name) || t('arcade.nameless')}</bdi>
            </button>{' '}
            <b>{scoreText(card, points)}</b>
          </li>
        ))}
      </ol>
      {renamed && (
        <Sheet title={t('arcade.rename')} onClose={close}>
          <NameField
            label={t('arcade.name')}
            placeholder={t('arcade.nameless')}
            value={renamed.name}
            onChange={(name) => store.set(withName(store.get(), key, renamed.id, name))}
          />
          <Button kind="tinted" onClick={close}>
            {t('modes.done')}
          </Button>
        </Sheet>
      )}
    </div>
  );
}

function Endings({ cabinet: { id, card } }: RecordsProps): JSX.Element {
  const seen = endingsOf(useStore(useServices().storeOf(CAFE_SCORES)), id);
  return (
    <div class="top-ten">
      <h3 class="label">{t('arcade.endings')}</h3>
      <ol>
        {Object.entries(card.endings ?? {}).map(([ending, title]) => (
          <li key={ending}>{seen.includes(ending) ? <b>{say(title)}</b> : t('arcade.unseen')}</li>
        ))}
      </ol>
    </div>
  );
}
