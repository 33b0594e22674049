import type { JSX } from 'preact';
import { DIFFICULTIES, type Options, SEATINGS } from '../../cafe/game';
import { say, t } from '../../locales/words';
import { Choice } from '../parts/choice';
import { Stepper, Toggle } from '../parts/fields';
import { Picture } from '../parts/picture';
import type { Cabinet } from './cabinet';
import { Instructions } from './instructions';
import { Panel, type PanelProps, ToCafe } from './panel';
import { Records } from './records';
import { Starts } from './starts';
import type { Tilt } from './use-tilt';

interface ChoicesProps {
  readonly cabinet: Cabinet;
  readonly options: Options;
  readonly onOptions: (options: Options) => void;
}

export function CardPanel({
  cabinet,
  runs,
  tilt,
}: PanelProps & { readonly tilt: Tilt }): JSX.Element {
  const { card, game } = cabinet;
  const { options, challenge } = runs;
  const choices = { cabinet, options, onOptions: runs.choose };
  return (
    <Panel label={say(card.title)}>
      <div class="result-story">
        <div class="card-title">
          <Picture layers={[card.emblem]} />
          <h2>{say(card.title)}</h2>
        </div>
        <Instructions cabinet={cabinet} options={options} />
      </div>
      <div class="result-actions">
        {challenge ? (
          <p class="earned">
            {t('arcade.challenged', { difficulty: t(`arcade.difficulties.${options.difficulty}`) })}
          </p>
        ) : (
          <Terms {...choices} />
        )}
        <Starts cabinet={cabinet} runs={runs} />
        {!challenge && <Dials {...choices} />}
        {game.controls.tilt && tilt.offered && (
          <Toggle
            label={t('arcade.tilt')}
            note={tilt.state === 'off' ? undefined : t(`arcade.tiltNotes.${tilt.state}`)}
            value={tilt.state === 'on'}
            onChange={tilt.choose}
          />
        )}
        <ToCafe />
        <Records cabinet={cabinet} options={options} />
      </div>
    </Panel>
  );
}

function Terms({ cabinet: { card }, options, onOptions }: ChoicesProps): JSX.Element | null {
  if (card.scoring === 'story') return null;
  return (
    <>
      {card.scoring === 'streak' && (
        <Choice
          legend={t('arcade.players')}
          kind="unlabelled seating"
          options={SEATINGS.map((value) => ({ value, label: t(`arcade.seatings.${value}`) }))}
          value={options.seating}
          note={t(`arcade.seatingNotes.${options.seating}`)}
          onChange={(seating) => onOptions({ ...options, seating })}
        />
      )}
      <Choice
        legend={t('arcade.difficulty')}
        kind="unlabelled"
        options={DIFFICULTIES.map((value) => ({ value, label: t(`arcade.difficulties.${value}`) }))}
        value={options.difficulty}
        onChange={(difficulty) => onOptions({ ...options, difficulty })}
      />
    </>
  );
}

function Dials({ cabinet: { game }, options, onOptions }: ChoicesProps): JSX.Element | null {
  if (!game.dials) return null;
  return (
    <div class="dials">
      {game.dials.map(({ id, label, fewer, more, least, most }) => (
        <Stepper
          key={id}
          label={say(label)}
          fewer={say(fewer)}
          more={say(more)}
          least={least}
          most={most}
          value={options.dials[id]}
          onChange={(value) => onOptions({ ...options, dials: { ...options.dials, [id]: value } })}
        />
      ))}
    </div>
  );
}
