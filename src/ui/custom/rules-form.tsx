import type { JSX } from 'preact';
import { t } from '../../locales/words';
import {
  mostRounds,
  roundsOf,
  USUAL_ROUNDS,
  withRounds,
  withRules,
} from '../../match/custom-setup';
import { longestSide, needsEvenRows } from '../../match/fit-board';
import { directionsOf, gridOf } from '../../rules/grid';
import { MAX_PLACES, MAX_SIDE, MIN_SIDE, type RuleSet } from '../../rules/rule-set';
import { VARIANTS } from '../../rules/variant';
import { Choice, optionsFor } from '../parts/choice';
import { Stepper, Toggle } from '../parts/fields';
import type { FormProps } from './form-props';

export function RulesForm({ setup, onChange }: FormProps): JSX.Element {
  const { rules } = setup;
  const change = (changes: Partial<RuleSet>): void => onChange(withRules(setup, changes));
  const flatLimit = directionsOf(rules);
  const { cells, limit: limits } = gridOf(rules);
  const limit = Math.max(...cells.map((cell) => limits[cell]));
  const least = Math.min(...limits);
  const edgeNote =
    least === limit
      ? t('custom.limitNotes.even', { limit })
      : t('custom.limitNotes.edge', { least, most: limit });
  const rowStep = needsEvenRows(rules) ? 2 : 1;
  const [mostCols, mostRows] = [longestSide(rules.rows), longestSide(rules.cols)];
  const isAtMostPlaces =
    (mostCols < MAX_SIDE && rules.cols === mostCols) ||
    (mostRows < MAX_SIDE && rules.rows + rowStep > mostRows);
  return (
    <section class="card form">
      <h2>{t('custom.board')}</h2>
      <div class="board-size">
        <Stepper
          label={t('custom.columns')}
          fewer={t('custom.columns.fewer')}
          more={t('custom.columns.more')}
          value={rules.cols}
          onChange={(cols) => change({ cols })}
          least={MIN_SIDE}
          most={mostCols}
        />
        <Stepper
          label={t('custom.rows')}
          fewer={t('custom.rows.fewer')}
          more={t('custom.rows.more')}
          value={rules.rows}
          onChange={(rows) => change({ rows })}
          least={MIN_SIDE + (MIN_SIDE % rowStep)}
          most={mostRows - (mostRows % rowStep)}
          step={rowStep}
        />
        {isAtMostPlaces && <p class="note">{t('custom.mostPlaces', { most: MAX_PLACES })}</p>}
      </div>
      {VARIANTS.map((variant) => (
        <Toggle
          label={t(`custom.variants.${variant}`)}
          note={t(`custom.variantNotes.${variant}`)}
          value={Boolean(rules[variant])}
          onChange={(on) => change({ [variant]: on })}
        />
      ))}
      <Choice
        legend={t('custom.limits')}
        options={[
          { value: 'edge' as const, label: t('custom.limitNames.edge') },
          { value: 'flat' as const, label: t('custom.limitNames.flat', { limit: flatLimit }) },
        ]}
        value={rules.limits}
        note={rules.limits === 'edge' ? edgeNote : t('custom.limitNotes.flat')}
        onChange={(chosen) => change({ limits: chosen })}
      />
      <Choice
        legend={t('custom.topple')}
        options={optionsFor(['spill', 'keep'], (topple) => t(`custom.toppleNames.${topple}`))}
        value={rules.topple}
        note={t(`custom.toppleNotes.${rules.topple}`, { limit, grains: limit + 1 })}
        onChange={(topple) => change({ topple })}
      />
      <Choice
        legend={t('custom.ending')}
        options={[
          { value: true, label: t('custom.byCount') },
          { value: false, label: t('custom.byKnockout'), disabled: rules.limits === 'flat' },
        ]}
        value={rules.turns > 0}
        note={
          rules.limits === 'flat' ? t('custom.flatNeedsLimit', { limit: flatLimit }) : undefined
        }
        onChange={(limited) => onChange(withRounds(setup, limited ? USUAL_ROUNDS : 0))}
      />
      {rules.turns > 0 && (
        <Stepper
          label={t('custom.rounds')}
          fewer={t('custom.rounds.fewer')}
          more={t('custom.rounds.more')}
          value={roundsOf(rules)}
          least={1}
          most={mostRounds(rules.players)}
          onChange={(rounds) => onChange(withRounds(setup, rounds))}
        />
      )}
    </section>
  );
}
