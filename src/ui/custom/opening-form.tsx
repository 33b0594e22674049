import type { JSX } from 'preact';
import { t } from '../../locales/words';
import { HANDICAP_SIZES, type Opening } from '../../match/opening';
import { gridOf } from '../../rules/grid';
import { shortNameOf } from '../names';
import { Button } from '../parts/button';
import { Choice, optionsFor } from '../parts/choice';
import { Toggle } from '../parts/fields';
import type { FormProps } from './form-props';
import { Preview } from './preview';

const USUAL_HANDICAP = 2;

const newSeed = (): number => Math.floor(Math.random() * 2 ** 31);

interface OpeningFormProps extends FormProps {
  readonly opening: Opening;
}

/** The random start and the handicap. */
export function OpeningForm({ setup, onChange, opening }: OpeningFormProps): JSX.Element {
  const { players, randomStart, handicap } = setup;
  const draw = (): void => onChange({ ...setup, randomStart: newSeed() });
  const size = handicap?.size ?? USUAL_HANDICAP;

  function randomNote(): string {
    if (gridOf(setup.rules).startsWithGrains) return t('custom.randomTaken');
    const failed = randomStart !== undefined && !opening.isRandom;
    return t(failed ? 'custom.randomNoRoom' : 'custom.randomNote');
  }
  function handicapNote(): string {
    if (!handicap) return t('custom.handicapHelp');
    if (opening.extraGrains === 0) return t('custom.handicapNoRoom');
    const name = shortNameOf(players[handicap.seat]);
    return t('custom.handicapNote', { name, grains: opening.extraGrains });
  }

  return (
    <section class="card form">
      <h2>{t('custom.opening')}</h2>
      <Toggle
        label={t('custom.random')}
        note={randomNote()}
        value={randomStart !== undefined}
        onChange={(on) => (on ? draw() : onChange({ ...setup, randomStart: undefined }))}
      />
      {(opening.isRandom || opening.extraGrains > 0) && (
        <div class="drawn-start">
          <Preview game={{ ...setup, rules: opening.rules }} />
          {opening.isRandom && (
            <Button kind="small" onClick={draw}>
              {t('custom.drawAgain')}
            </Button>
          )}
        </div>
      )}
      <Choice<number | undefined>
        legend={t('custom.handicap')}
        options={[
          { value: undefined, label: t('custom.nobody') },
          ...players.map((player, seat) => ({ value: seat, label: shortNameOf(player) })),
        ]}
        value={handicap?.seat}
        note={handicapNote()}
        onChange={(seat) =>
          onChange({ ...setup, handicap: seat === undefined ? undefined : { seat, size } })
        }
      />
      {handicap && (
        <Choice<number>
          legend={t('custom.handicapSize')}
          options={optionsFor(HANDICAP_SIZES, (it) => t(`custom.handicapSizes.${it}`))}
          value={size}
          onChange={(chosen) => onChange({ ...setup, handicap: { ...handicap, size: chosen } })}
        />
      )}
    </section>
  );
}
