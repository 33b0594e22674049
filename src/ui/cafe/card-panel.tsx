import type { JSX } from 'preact';
import type { Options } from '../../cafe/game';
import { CAFE_SCORES, streakOf, tableOf } from '../../profile/cafe-scores';
import { useStore } from '../hooks';
import { Button } from '../parts/button';
import { Choice, optionsOf } from '../parts/choice';
import { Stepper, Toggle } from '../parts/fields';
import { Picture } from '../parts/picture';
import { useServices } from '../services';
import { ARCADE, DIFFICULTY_NAMES, scoreText, SEATING_NAMES, TILT_NOTES } from '../words/arcade';
import { type Cabinet, isBetweenPeople, keyOf } from './cabinet';
import { Instructions } from './instructions';
import { Panel, ToCafe } from './panel';
import { Records } from './records';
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
  const key = keyOf(cabinet, options);
  const [best, streak] = [tableOf(scores, key).at(0), streakOf(scores, key)];
  const toBeat = streak
    ? ARCADE.streak(streak.points)
    : best && ARCADE.best(scoreText(card, best.points));
  return (
    <Panel label={card.title}>
      <div class="result-story">
        <div class="card-title">
          <Picture layers={[card.emblem]} />
          <h2>{card.title}</h2>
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
          {ARCADE.start}
        </Button>
        <Dials {...choices} />
        {game.controls.tilt && tilt.offered && (
          <Toggle
            label={ARCADE.tilt}
            note={TILT_NOTES[tilt.state]}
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
          legend={ARCADE.players}
          kind="unlabelled seating"
          options={optionsOf(SEATING_NAMES)}
          value={options.seating}
          note={ARCADE.seatingNotes[options.seating]}
          onChange={(seating) => onOptions({ ...options, seating })}
        />
      )}
      <Choice
        legend={ARCADE.difficulty}
        kind="unlabelled"
        options={optionsOf(DIFFICULTY_NAMES)}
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
      {game.dials.map(({ id, label, least, most }) => (
        <Stepper
          key={id}
          label={label}
          least={least}
          most={most}
          value={options.dials[id]}
          onChange={(value) => onOptions({ ...options, dials: { ...options.dials, [id]: value } })}
        />
      ))}
    </div>
  );
}
