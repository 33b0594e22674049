import type { JSX } from 'preact';
import { DIFFICULTIES, type Options, SEATINGS } from '../../cafe/game';
import { say, t } from '../../locales/words';
import { keyOf } from '../../profile/cafe-runs';
import { CAFE_SCORES, streakOf, tableOf } from '../../profile/cafe-scores';
import { useStore } from '../hooks';
import { Button } from '../parts/button';
import { Choice } from '../parts/choice';
import { Stepper, Toggle } from '../parts/fields';
import { Picture } from '../parts/picture';
import { useServices } from '../services';
import { type Cabinet, contestOf, isBetweenPeople } from './cabinet';
import { Instructions } from './instructions';
import { Panel, ToCafe } from './panel';
import { Records } from './records';
import { scoreText } from './score-text';
import type { Tilt } from './use-tilt';

interface ChoicesProps {
  readonly cabinet: Cabinet;
  readonly options: Options;
  readonly onOptions: (options: Options) => void;
}

interface CardPanelProps extends ChoicesProps {
  readonly tilt: Tilt;
  readonly onStart: () => void;
}

export function CardPanel({ tilt, onStart, ...choices }: CardPanelProps): JSX.Element {
  const { cabinet, options } = choices;
  const { card, game } = cabinet;
  const scores = useStore(useServices().storeOf(CAFE_SCORES));
  const key = keyOf(contestOf(cabinet, options));
  const [best, streak] = [tableOf(scores, key).at(0), streakOf(scores, key)];
  const toBeat = streak
    ? t('arcade.streak', { wins: streak.points })
    : best && t('arcade.best', { score: scoreText(card, best.points) });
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
        <Challenge {...choices} />
        <Button
          kind="primary"
          detail={isBetweenPeople(cabinet, options) ? undefined : toBeat}
          onClick={onStart}
        >
          {t('arcade.start')}
        </Button>
        <Dials {...choices} />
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

function Challenge({ cabinet: { card }, options, onOptions }: ChoicesProps): JSX.Element | null {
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
