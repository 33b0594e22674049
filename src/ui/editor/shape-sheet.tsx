import type { JSX } from 'preact';
import { CAT_IDS } from '../../core/cats';
import { mostCols, needsEvenRows, reshaped, rowRange, type Shape } from '../../editor/reshape';
import { t } from '../../locales/words';
import { startPosition } from '../../rules/position';
import { MAX_PLACES, MAX_PLAYERS, MIN_PLAYERS, MIN_SIDE, type RuleSet } from '../../rules/rule-set';
import { BoardPicture } from '../parts/board-picture';
import { Stepper, Toggle } from '../parts/fields';
import { Sheet } from '../parts/sheet';

interface ShapeSheetProps {
  readonly rules: RuleSet;
  readonly onEdit: (rules: RuleSet) => void;
  readonly onClose: () => void;
}

export function ShapeSheet({ rules, onEdit, onClose }: ShapeSheetProps): JSX.Element {
  const change = (changes: Partial<Shape>): void => onEdit(reshaped(rules, changes));
  return (
    <Sheet title={t('editor.shape')} onClose={onClose}>
      <div class="shape-dials">
        <BoardPicture position={startPosition(rules)} cats={CAT_IDS} />
        <Stepper
          label={t('editor.players')}
          fewer={t('editor.players.fewer')}
          more={t('editor.players.more')}
          value={rules.players}
          least={MIN_PLAYERS}
          most={MAX_PLAYERS}
          onChange={(players) => change({ players })}
        />
        <Stepper
          label={t('custom.columns')}
          fewer={t('custom.columns.fewer')}
          more={t('custom.columns.more')}
          value={rules.cols}
          least={MIN_SIDE}
          most={mostCols(rules)}
          onChange={(cols) => change({ cols })}
        />
        <Stepper
          label={t('custom.rows')}
          fewer={t('custom.rows.fewer')}
          more={t('custom.rows.more')}
          value={rules.rows}
          {...rowRange(rules)}
          onChange={(rows) => change({ rows })}
        />
        <Toggle label={t('editor.hex')} value={!!rules.hex} onChange={(hex) => change({ hex })} />
        <Toggle
          label={t('editor.wrap')}
          value={!!rules.wrap}
          onChange={(wrap) => change({ wrap })}
        />
      </div>
      <p class="note">
        {t('editor.shapeNote', { most: MAX_PLACES })} {needsEvenRows(rules) && t('editor.evenRows')}
      </p>
    </Sheet>
  );
}
