import type { JSX } from 'preact';
import { t } from '../../locales/words';
import {
  mostRounds,
  roundsOf,
  USUAL_ROUNDS,
  withRounds,
  withRules,
} from '../../match/custom-setup';
import type { Setup } from '../../match/game-record';
import { gridOf } from '../../rules/grid';
import { MAX_SIDE, MIN_SIDE, type RuleSet } from '../../rules/rule-set';
import { Choice, optionsFor } from '../parts/choice';
import { Stepper } from '../parts/fields';

/** On a larger board the figures would be too small to read, and the colours remain. */
const MOST_NUMBERED_SIDE = 6;

export interface FormProps {
  readonly setup: Setup;
  readonly onChange: (setup: Setup) => void;
}

export function RulesForm({ setup, onChange }: FormProps): JSX.Element {
  const { rules } = setup;
  const change = (changes: Partial<RuleSet>): void => onChange(withRules(setup, changes));
  const side = { least: MIN_SIDE, most: MAX_SIDE };
  return (
    <section class="card form">
      <h2>{t('custom.board')}</h2>
      <div class="board-size">
        <Preview rules={rules} />
        <div class="form">
          <Stepper
            label={t('custom.columns')}
            fewer={t('custom.columns.fewer')}
            more={t('custom.columns.more')}
            value={rules.cols}
            onChange={(cols) => change({ cols })}
            {...side}
          />
          <Stepper
            label={t('custom.rows')}
            fewer={t('custom.rows.fewer')}
            more={t('custom.rows.more')}
            value={rules.rows}
            onChange={(rows) => change({ rows })}
            {...side}
          />
        </div>
      </div>
      <Choice
        legend={t('custom.limits')}
        options={optionsFor(['edge', 'flat'], (limits) => t(`custom.limitNames.${limits}`))}
        value={rules.limits}
        note={t(`custom.limitNotes.${rules.limits}`)}
        onChange={(limits) => change({ limits })}
      />
      <Choice
        legend={t('custom.topple')}
        options={optionsFor(['spill', 'keep'], (topple) => t(`custom.toppleNames.${topple}`))}
        value={rules.topple}
        note={t(`custom.toppleNotes.${rules.topple}`)}
        onChange={(topple) => change({ topple })}
      />
      <Choice
        legend={t('custom.ending')}
        options={[
          { value: true, label: t('custom.byCount') },
          { value: false, label: t('custom.byKnockout'), disabled: rules.limits === 'flat' },
        ]}
        value={rules.turns > 0}
        note={rules.limits === 'flat' ? t('custom.flatNeedsLimit') : undefined}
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

function Preview({ rules }: { readonly rules: RuleSet }): JSX.Element {
  const { cols, rows } = rules;
  return (
    <svg
      class="board-preview"
      viewBox={`0 0 ${cols * 10} ${rows * 10}`}
      role="img"
      aria-label={t('custom.preview')}
    >
      {gridOf(rules).limit.map((limit, cell) => (
        <g
          data-limit={limit}
          transform={`translate(${(cell % cols) * 10} ${Math.floor(cell / cols) * 10})`}
        >
          <rect x={0.6} y={0.6} width={8.8} height={8.8} rx={2} />
          {Math.max(cols, rows) <= MOST_NUMBERED_SIDE && (
            <text x={5} y={7.3}>
              {limit}
            </text>
          )}
        </g>
      ))}
    </svg>
  );
}
