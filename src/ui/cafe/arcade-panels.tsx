import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { CafeGame, Card, Difficulty, Status } from '../../cafe/game';
import { MAX_NAME_LENGTH } from '../../match/player';
import { CAFE_SCORES, tableKey, tableOf, withEntries } from '../../profile/cafe-scores';
import { useStore } from '../hooks';
import { Button } from '../parts/button';
import { Choice, optionsOf } from '../parts/choice';
import { CatPicture, Picture } from '../parts/picture';
import { ROUTES } from '../routes';
import { useServices } from '../services';
import '../styles/form.css';
import '../styles/result.css';
import { ARCADE, DIFFICULTY_NAMES, scoreText } from '../words/arcade';
import { TopTen } from './top-ten';

export interface Cabinet {
  readonly id: string;
  readonly card: Card;
  readonly game: CafeGame;
}

interface PanelProps {
  readonly cabinet: Cabinet;
  readonly difficulty: Difficulty;
}

interface FrameProps {
  readonly label: string;
  readonly children: ComponentChildren;
}

/** The panel itself takes the focus, so that a key meant for the game presses none of its buttons. */
function Frame({ label, children }: FrameProps): JSX.Element {
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => panel.current?.focus({ preventScroll: true }), []);
  return (
    <div class="result-backdrop">
      <div ref={panel} class="result" role="dialog" aria-label={label} tabIndex={-1}>
        {children}
      </div>
    </div>
  );
}

function ToCafe(): JSX.Element {
  const { router } = useServices();
  return <Button onClick={() => router.go(ROUTES.cafeInside)}>{ARCADE.cafe}</Button>;
}

interface CardPanelProps extends PanelProps {
  readonly onDifficulty: (difficulty: Difficulty) => void;
  readonly onStart: () => void;
}

export function CardPanel({
  cabinet: { id, card, game },
  difficulty,
  onDifficulty,
  onStart,
}: CardPanelProps): JSX.Element {
  const table = tableOf(useStore(useServices().kept(CAFE_SCORES)), tableKey(id, difficulty));
  const best = table.at(0);
  return (
    <Frame label={card.title}>
      <div class="result-story">
        <div class="card-title">
          <Picture layers={[card.emblem]} />
          <h2>{card.title}</h2>
        </div>
        <ul class="instructions">
          {game.instructions.map((line) => (
            <li>{line}</li>
          ))}
        </ul>
        <p class="note">
          <b>{ARCADE.touch}</b> {game.controls.touch} <b>{ARCADE.keys}</b> {game.controls.keys}
        </p>
      </div>
      <div class="result-actions">
        <Choice
          legend={ARCADE.difficulty}
          kind="unlabelled"
          options={optionsOf(DIFFICULTY_NAMES)}
          value={difficulty}
          onChange={onDifficulty}
        />
        <Button
          kind="primary"
          detail={best && ARCADE.best(scoreText(card, best.points))}
          onClick={onStart}
        >
          {ARCADE.start}
        </Button>
        <ToCafe />
        <TopTen card={card} difficulty={difficulty} table={table} />
      </div>
    </Frame>
  );
}

interface LeavingProps {
  readonly onRestart: () => void;
  readonly onCard: () => void;
}

export function PausePanel({
  onResume,
  onRestart,
  onCard,
}: LeavingProps & { readonly onResume: () => void }): JSX.Element {
  return (
    <Frame label={ARCADE.paused}>
      <div class="card-title">
        <CatPicture cat="mochi" mood="asleep" />
        <h2>{ARCADE.paused}</h2>
      </div>
      <div class="result-actions">
        <Button kind="primary" onClick={onResume}>
          {ARCADE.resume}
        </Button>
        <div class="button-grid">
          <Button onClick={onRestart}>{ARCADE.restart}</Button>
          <Button onClick={onCard}>{ARCADE.instructions}</Button>
          <ToCafe />
        </div>
      </div>
    </Frame>
  );
}

interface ScorePanelProps extends PanelProps, LeavingProps {
  readonly status: Status;
  /** The id under which this run was offered to the top ten. */
  readonly run: string;
}

export function ScorePanel({
  cabinet: { id, card },
  difficulty,
  status,
  run,
  onRestart,
  onCard,
}: ScorePanelProps): JSX.Element {
  const store = useServices().kept(CAFE_SCORES);
  const scores = useStore(store);
  const key = tableKey(id, difficulty);
  const table = tableOf(scores, key);
  const place = table.findIndex((entry) => entry.id === run);
  const title = status.outcome === 'won' ? ARCADE.won : ARCADE.lost;
  const rename = (name: string): void =>
    store.set({ ...withEntries(scores, key, [{ ...table[place], name }]), name });
  return (
    <Frame label={title}>
      <div class="result-story">
        <div class="card-title">
          <CatPicture
            cat="mochi"
            mood={status.outcome === 'won' || place === 0 ? 'joy' : 'crying'}
          />
          <h2>{title}</h2>
        </div>
        <p>{status.ending}</p>
        <p class="final-score">{scoreText(card, status.score)}</p>
        {place >= 0 && (
          <>
            <p class="earned">{place === 0 ? ARCADE.newBest : ARCADE.ranked(place + 1)}</p>
            <input
              class="field"
              type="text"
              dir="auto"
              aria-label={ARCADE.yourName}
              placeholder={ARCADE.yourName}
              maxLength={MAX_NAME_LENGTH}
              value={table[place].name}
              onInput={(event) => rename(event.currentTarget.value.slice(0, MAX_NAME_LENGTH))}
            />
          </>
        )}
      </div>
      <div class="result-actions">
        <Button kind="primary" onClick={onRestart}>
          {ARCADE.playAgain}
        </Button>
        <div class="button-grid">
          <Button onClick={onCard}>{ARCADE.instructions}</Button>
          <ToCafe />
        </div>
        <TopTen card={card} difficulty={difficulty} table={table} fresh={run} />
      </div>
    </Frame>
  );
}
