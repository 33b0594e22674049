import type { JSX } from 'preact';
import { t } from '../../locales/words';
import { cleanName } from '../../match/player';
import { keyOfName, type Person, remembered, ROSTER } from '../../profile/roster';
import { useStore } from '../hooks';
import { shortNameOf } from '../names';
import { Button } from '../parts/button';
import { CatPicture, tintOf } from '../parts/picture';
import { useServices } from '../services';
import './roster-chips.css';

const MOST_CHIPS = 6;

interface RosterChipsProps {
  /** What has been typed so far, which narrows the choice. */
  readonly typed: string;
  /** The names that have a seat already. */
  readonly seated: readonly string[];
  readonly onPick: (person: Person) => void;
}

/** The people who have played here before, each a tap away with their cat. */
export function RosterChips({ typed, seated, onPick }: RosterChipsProps): JSX.Element | null {
  const keyOf = (name: string): string => keyOfName(cleanName(name));
  const offered = remembered(useStore(useServices().storeOf(ROSTER)))
    .filter(
      ({ name }) =>
        keyOf(name).startsWith(keyOf(typed)) && !seated.map(keyOf).includes(keyOf(name)),
    )
    .slice(0, MOST_CHIPS);
  if (offered.length === 0) return null;
  return (
    <div class="roster-chips" role="group" aria-label={t('people.known')}>
      {offered.map((person) => (
        <Button
          key={person.name}
          kind="small"
          style={tintOf(person.cat)}
          onClick={() => onPick(person)}
        >
          <CatPicture cat={person.cat} mood="calm" />
          {shortNameOf(person)}
        </Button>
      ))}
    </div>
  );
}
