import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { t } from '../../locales/words';
import {
  isAtThisTable,
  type Pairing,
  type Standing,
  headToHeadOf,
} from '../../profile/head-to-head';
import {
  peopleAmong,
  type Person,
  remembered,
  ROSTER,
  withForgotten,
  withPeople,
} from '../../profile/roster';
import type { SavedGame } from '../../profile/saved-game';
import { useStore } from '../hooks';
import { nameOf } from '../names';
import { Button } from '../parts/button';
import { Icon } from '../parts/icon';
import { CatPicture, tintOf } from '../parts/picture';
import { Question } from '../parts/question';
import { StorageTrouble } from '../parts/storage-trouble';
import { TallyTable } from '../parts/tally-table';
import { UnreadValue } from '../parts/unread-value';
import { type Services, useServices } from '../services';
import { useLibrary } from '../use-library';
import './people.css';

/** Games may be older than the roster, so it learns their names too. */
async function gamesAtThisTable({ library, storeOf }: Services): Promise<SavedGame[]> {
  const games = (await library.all()).games.filter(isAtThisTable);
  const people = games.flatMap(({ players, startedAt }) => peopleAmong(players, startedAt));
  const roster = storeOf(ROSTER);
  if (people.length > 0) roster.set(withPeople(roster.get(), people));
  return games;
}

export function PeoplePanel(): JSX.Element | null {
  const services = useServices();
  const roster = useStore(services.storeOf(ROSTER));
  const { value: games, fault } = useLibrary(() => gamesAtThisTable(services), services);
  const people = remembered(roster);
  const table = useMemo(() => games && headToHeadOf(games, people), [games, roster]);
  if (fault) return <StorageTrouble fault={fault} />;
  if (!table) return null;
  return (
    <>
      <UnreadValue value={ROSTER} />
      <div class="columns">
        {table.standings.length === 0 ? (
          <div class="card message">
            <CatPicture cat="biscuit" mood="thinking" />
            <p>{t('people.none')}</p>
          </div>
        ) : (
          <Standings standings={table.standings} />
        )}
        {table.pairings.length > 0 && <Pairings pairings={table.pairings} />}
        {people.length > 0 && <Names people={people} />}
      </div>
    </>
  );
}

function Standings({ standings }: { readonly standings: readonly Standing[] }): JSX.Element {
  const rows = standings.map((score) => ({
    ...score,
    cat: score.person.cat,
    mood: 'calm' as const,
    label: nameOf(score.person),
  }));
  return <TallyTable caption={t('people.table')} heading={t('result.player')} rows={rows} />;
}

function Pairings({ pairings }: { readonly pairings: readonly Pairing[] }): JSX.Element {
  return (
    <section class="card">
      <h2 class="label">{t('people.headToHead')}</h2>
      <ul class="pairings">
        {pairings.map(({ first, second, won, drawn, lost }) => (
          <li>
            <span style={tintOf(first.cat)}>{nameOf(first)}</span>{' '}
            <b>{t('people.score', { won, lost })}</b>{' '}
            <span style={tintOf(second.cat)}>{nameOf(second)}</span>{' '}
            {drawn > 0 && <small>{t('result.drawn', { draws: drawn })}</small>}
          </li>
        ))}
      </ul>
    </section>
  );
}

function Names({ people }: { readonly people: readonly Person[] }): JSX.Element {
  const roster = useServices().storeOf(ROSTER);
  const [leaving, setLeaving] = useState<Person | null>(null);
  function forget(person: Person): void {
    roster.set(withForgotten(roster.get(), person, Date.now()));
    setLeaving(null);
  }
  return (
    <section class="card">
      <h2 class="label">{t('people.known')}</h2>
      <ul class="names">
        {people.map((person) => (
          <li key={person.name}>
            <CatPicture cat={person.cat} mood="calm" />
            <span>{nameOf(person)}</span>
            <Button
              kind="square"
              aria-label={t('people.forgetName', { name: nameOf(person) })}
              onClick={() => setLeaving(person)}
            >
              <Icon name="close" />
            </Button>
          </li>
        ))}
      </ul>
      {leaving && (
        <Question
          action={t('people.forget')}
          refusal={t('history.keep')}
          text={t('people.forgetQuestion', { name: nameOf(leaving) })}
          onYes={() => forget(leaving)}
          onClose={() => setLeaving(null)}
        />
      )}
    </section>
  );
}
