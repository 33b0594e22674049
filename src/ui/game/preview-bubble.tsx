import type { JSX } from 'preact';
import { t } from '../../locales/words';
import type { Table } from '../../table/table';
import { cellsStolen, type Move } from '../../rules/move';
import { makeCell } from '../../rules/notation';
import { useSelected } from '../hooks';

/** Says what the held move would do, well above the finger that hides its cell. */
export function PreviewBubble({ table }: { readonly table: Table }): JSX.Element {
  const preview = useSelected(table.aim.view, (view) => view.preview);
  const selected = useSelected(table.aim.view, (view) => view.selected);
  return (
    <div class="preview-layer" role="status">
      {preview && (
        <p class="preview-bubble" style={placeOf(preview)}>
          {describe(preview)}
          {selected === preview.cell && <small> {t('game.tapAgain')}</small>}
        </p>
      )}
    </div>
  );
}

function placeOf({ cell, before: { rules } }: Move): Record<string, number> {
  return { '--across': (cell % rules.cols) / (rules.cols - 1) };
}

function describe(move: Move): string {
  return t('game.preview', {
    cell: makeCell(move.before.rules, move.cell),
    stolen: cellsStolen(move).length,
    waves: move.waves.length,
  });
}
