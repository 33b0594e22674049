import type { JSX, Ref } from 'preact';
import { useState } from 'preact/hooks';
import { findLevel, HIGHEST_RATING, LEVEL_RATINGS, LEVELS, LOWEST_RATING } from '../../core/levels';
import { t } from '../../locales/words';
import {
  withCat,
  withLevel,
  withNewPlayer,
  withoutPlayer,
  withPlayer,
  withRating,
} from '../../match/custom-setup';
import { MAX_PLAYERS, MIN_PLAYERS } from '../../rules/rule-set';
import { Button } from '../parts/button';
import { CatPicker } from '../parts/cat-picker';
import { ClockChoice } from '../parts/clock-choice';
import { Stepper, Toggle } from '../parts/fields';
import { HelpToggles } from '../parts/help-toggles';
import { Icon } from '../parts/icon';
import { NameField } from '../parts/name-field';
import { CatPicture, tintOf } from '../parts/picture';
import { Sheet } from '../parts/sheet';
import { RosterChips } from '../people/roster-chips';
import type { FormProps } from './form-props';

const CLOCKS = [0, 5, 10, 30, 60];
/** The choice of a computer that plays at a rating. It is no level's name. */
const RATED = 'rated';
const RATING_STEP = 50;

interface PlayersFormProps extends FormProps {
  readonly heading: Ref<HTMLHeadingElement>;
}

export function PlayersForm({ setup, onChange, heading }: PlayersFormProps): JSX.Element {
  return (
    <section class="card form players">
      <h2 ref={heading} tabIndex={-1}>
        {t('custom.players')}
      </h2>
      {setup.players.map((_, seat) => (
        // A removal renews every row, so that a double tap removes no second player.
        <SeatRow
          key={`${seat}/${setup.players.length}`}
          setup={setup}
          onChange={onChange}
          seat={seat}
        />
      ))}
      <Button
        disabled={setup.players.length === MAX_PLAYERS}
        onClick={() => onChange(withNewPlayer(setup))}
      >
        {t('custom.add')}
      </Button>
      <ClockChoice
        clocks={CLOCKS}
        value={setup.clock}
        note={setup.clock ? t('custom.clockNote') : undefined}
        onChange={(clock) => onChange({ ...setup, clock })}
      />
      <Toggle
        label={t('custom.faceToFace')}
        note={t('custom.faceToFaceNote')}
        value={setup.faceToFace}
        onChange={(faceToFace) => onChange({ ...setup, faceToFace })}
      />
      <HelpToggles setup={setup} onChange={onChange} />
    </section>
  );
}

function SeatRow({ setup, onChange, seat }: FormProps & { readonly seat: number }): JSX.Element {
  const [choosingCat, setChoosingCat] = useState(false);
  const { cat, name, level, rating } = setup.players[seat];
  const number = seat + 1;
  const isRated = level !== null && rating !== undefined;

  function playBy(choice: string): void {
    if (choice !== RATED) return onChange(withLevel(setup, seat, findLevel(choice)));
    onChange(withRating(setup, seat, Math.min(LEVEL_RATINGS[level ?? 'medium'], HIGHEST_RATING)));
  }

  return (
    <div class="seat-row" style={tintOf(cat)}>
      <Button
        kind="tinted seat-cat"
        aria-label={t('custom.catOf', { number, cat: t(`cat.${cat}`) })}
        onClick={() => setChoosingCat(true)}
      >
        <CatPicture cat={cat} mood={level ? 'thinking' : 'calm'} />
      </Button>
      <NameField
        label={t('custom.nameOf', { number })}
        placeholder={t(`cat.${cat}`)}
        value={name}
        onChange={(typed) => onChange(withPlayer(setup, seat, { name: typed }))}
      />
      <Button
        kind="square"
        aria-label={t('custom.remove', { number })}
        disabled={setup.players.length === MIN_PLAYERS}
        onClick={() => onChange(withoutPlayer(setup, seat))}
      >
        <Icon name="close" />
      </Button>
      <select
        class="field"
        aria-label={t('custom.playedBy', { number })}
        value={isRated ? RATED : (level ?? '')}
        onChange={(event) => playBy(event.currentTarget.value)}
      >
        <option value="">{t('custom.person')}</option>
        {LEVELS.map((value) => (
          <option value={value}>{t('custom.computer', { level: t(`level.${value}`) })}</option>
        ))}
        <option value={RATED}>{t('custom.rated')}</option>
      </select>
      {!level && (
        <RosterChips
          typed={name}
          seated={setup.players.map((player) => player.name)}
          onPick={(person) =>
            onChange(withPlayer(withCat(setup, seat, person.cat), seat, { name: person.name }))
          }
        />
      )}
      {isRated && (
        <div class="seat-rating">
          <Stepper
            label={t('custom.ratingOf', { number })}
            fewer={t('custom.weaker', { number })}
            more={t('custom.stronger', { number })}
            least={LOWEST_RATING}
            most={HIGHEST_RATING}
            step={RATING_STEP}
            value={rating}
            onChange={(chosen) => onChange(withRating(setup, seat, chosen))}
          />
          <p class="note">
            {t('custom.nearestLevel', { level: t(`level.${level}`), rating: LEVEL_RATINGS[level] })}
          </p>
        </div>
      )}
      {choosingCat && (
        <Sheet title={t('custom.seat', { number })} onClose={() => setChoosingCat(false)}>
          <CatPicker
            cat={cat}
            onPick={(picked) => {
              onChange(withCat(setup, seat, picked));
              setChoosingCat(false);
            }}
          />
        </Sheet>
      )}
    </div>
  );
}
