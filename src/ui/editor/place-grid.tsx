import type { JSX, TargetedKeyboardEvent } from 'preact';
import { useState } from 'preact/hooks';
import { geometryOf } from '../../board/geometry';
import { clamp } from '../../core/geometry';
import { t } from '../../locales/words';
import { boardFaults } from '../../rules/board-faults';
import type { Cell } from '../../rules/grid';
import { type Place, placesOf } from '../../rules/map';
import { makeCell } from '../../rules/notation';
import { makeRuleSet, MAX_SIDE, type RuleSet } from '../../rules/rule-set';

/** Unlike a game's keys, these stop on holes. */
const STEPS: Readonly<Partial<Record<string, readonly [across: number, down: number]>>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-MAX_SIDE, 0],
  End: [MAX_SIDE, 0],
  PageUp: [0, -MAX_SIDE],
  PageDown: [0, MAX_SIDE],
};

export function placeText(name: string, place: Place): string {
  if (typeof place === 'string') return t(`editor.place.${place}`, { name });
  return t('editor.place.grains', { name, grains: place.grains, player: place.seat + 1 });
}

interface PlaceGridProps {
  readonly rules: RuleSet;
  readonly onPress: (place: Cell) => void;
}

/** An unseen button over each place, for keyboards and screen readers. */
export function PlaceGrid({ rules, onPress }: PlaceGridProps): JSX.Element {
  const { cols, rows } = rules;
  const { centres } = geometryOf(rules);
  const places = placesOf(rules);
  const faulty = new Set(boardFaults(rules).flatMap(({ cells }) => cells));
  const [visited, setVisited] = useState(0);
  const current = Math.min(visited, places.length - 1);

  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>): void {
    // A held Enter would paint over and over.
    if (event.repeat && event.key === 'Enter') event.preventDefault();
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const col = clamp((current % cols) + step[0], 0, cols - 1);
    const row = clamp(Math.floor(current / cols) + step[1], 0, rows - 1);
    setVisited(row * cols + col);
    event.currentTarget.querySelectorAll('button')[row * cols + col].focus();
  }

  function button(place: Cell): JSX.Element {
    const name = makeCell(rules, place);
    const text = placeText(name, places[place]);
    return (
      <div role="gridcell">
        <button
          type="button"
          data-cell={name}
          style={{ '--x': centres[place].x, '--y': centres[place].y }}
          tabIndex={place === current ? 0 : -1}
          aria-label={faulty.has(place) ? t('editor.place.faulty', { place: text }) : text}
          onFocus={() => setVisited(place)}
          // A finger or a mouse has painted already.
          onClick={(event) => event.detail === 0 && onPress(place)}
        />
      </div>
    );
  }

  return (
    <div
      role="grid"
      aria-label={t('editor.grid', { cols, rows })}
      data-rules={makeRuleSet(rules)}
      onKeyDown={onKeyDown}
    >
      {Array.from({ length: rows }, (_, row) => (
        <div role="row">{Array.from({ length: cols }, (__, col) => button(row * cols + col))}</div>
      ))}
    </div>
  );
}
