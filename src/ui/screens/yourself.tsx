import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CatId } from '../../core/cats';
import { patch } from '../../core/store';
import { t } from '../../locales/words';
import { friendsPlayer, yourPlayer } from '../../profile/settings';
import { useStore } from '../hooks';
import { shortNameOf } from '../names';
import { Button } from '../parts/button';
import { CatPicker } from '../parts/cat-picker';
import { Choice, optionsFor } from '../parts/choice';
import { NameField } from '../parts/name-field';
import { CatPicture, tintOf } from '../parts/picture';
import { Sheet } from '../parts/sheet';
import { RosterChips } from '../people/roster-chips';
import { useServices } from '../services';

const SIDES = ['you', 'friend'] as const;

/** The player's own name and cat, and the sheet that changes them and the second player's. */
export function Yourself(): JSX.Element {
  const values = useStore(useServices().settings);
  const [editing, setEditing] = useState(false);
  return (
    <>
      <Button kind="quiet yourself" style={tintOf(values.cat)} onClick={() => setEditing(true)}>
        <CatPicture cat={values.cat} mood="calm" />
        <span>{t('modes.you', { name: shortNameOf(yourPlayer(values)) })}</span>
      </Button>
      {editing && <NamesSheet onClose={() => setEditing(false)} />}
    </>
  );
}

function NamesSheet({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const { settings } = useServices();
  const values = useStore(settings);
  const [side, setSide] = useState<(typeof SIDES)[number]>('you');
  const isYou = side === 'you';
  const friendCat = friendsPlayer(values).cat;
  const [name, cat] = isYou ? [values.name, values.cat] : [values.friendName, friendCat];

  const setName = (typed: string): void =>
    patch(settings, isYou ? { name: typed } : { friendName: typed });
  /** Whoever has the cat already takes the other's in exchange. */
  function setCat(picked: CatId): void {
    const [yours, theirs] = [values.cat, friendCat].map((had) => (had === picked ? cat : had));
    patch(settings, isYou ? { cat: picked, friendCat: theirs } : { cat: yours, friendCat: picked });
  }
  return (
    <Sheet title={t(isYou ? 'modes.yourself' : 'modes.friend')} onClose={onClose}>
      <Choice
        legend={t('modes.whose')}
        kind="unlabelled"
        options={optionsFor(SIDES, (value) => t(`modes.sides.${value}`))}
        value={side}
        onChange={setSide}
      />
      <NameField
        label={t(isYou ? 'modes.yourName' : 'byLink.friendsName')}
        placeholder={t(`cat.${cat}`)}
        value={name}
        onChange={setName}
      />
      <RosterChips
        typed=""
        seated={[values.name, values.friendName]}
        onPick={(person) => {
          setName(person.name);
          setCat(person.cat);
        }}
      />
      <CatPicker cat={cat} onPick={setCat} />
      <Button kind="tinted" onClick={onClose}>
        {t('modes.done')}
      </Button>
    </Sheet>
  );
}
