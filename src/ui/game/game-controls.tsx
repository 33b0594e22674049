import type { JSX } from 'preact';
import { t } from '../../locales/words';
import type { Table } from '../../table/table';
import { kindToMove } from '../../match/seats';
import { turnToUndo } from '../../match/undo';
import { isOver } from '../../rules/position';
import { useSelected } from '../hooks';
import { Button } from '../parts/button';
import { ToolButton } from '../parts/tool-button';

export interface GameActions {
  readonly undo: () => void;
  readonly redo: () => void;
  /** Missing where a game cannot be started again. */
  readonly restart?: () => void;
  readonly share: () => void;
  readonly send: () => void;
  readonly showResult: () => void;
  readonly openMenu: () => void;
}

interface GameControlsProps {
  readonly table: Table;
  readonly actions: GameActions;
  /** By the result panel, which has buttons of its own. */
  readonly covered: boolean;
}

/** Under the thumb. Once there is nothing to play, the hint's place goes to what comes next. */
export function GameControls({ table, actions, covered }: GameControlsProps): JSX.Element {
  const match = useSelected(table.controller.match, (latest) => latest);
  const settled = useSelected(table.controller.view, (view) => view.settled);
  const idle = useSelected(table.controller.view, (view) => !view.busy && view.hint === null);
  const over = isOver(settled.position);
  const waiting = kindToMove(settled) === 'remote' || (idle && settled.record.unsent);
  return (
    <div class="game-controls" style={{ visibility: covered ? 'hidden' : 'visible' }}>
      <ToolButton
        icon="undo"
        label={t('controls.undo')}
        shortcut="U"
        enabled={turnToUndo(match) !== null}
        onClick={actions.undo}
      />
      <ToolButton
        icon="redo"
        label={t('controls.redo')}
        shortcut="R"
        enabled={match.record.undone.length > 0}
        onClick={actions.redo}
      />
      {over && (
        <ToolButton icon="flag" label={t('result.seeResult')} onClick={actions.showResult} />
      )}
      {waiting && (
        <Button kind={settled.record.unsent ? 'tinted send' : ''} onClick={actions.send}>
          {t('controls.send')}
        </Button>
      )}
      {!over && !waiting && (
        <ToolButton
          icon="bulb"
          label={t('controls.hint')}
          shortcut="H"
          enabled={idle && match.record.allowsHints}
          onClick={() => table.controller.askForHint()}
        />
      )}
      <ToolButton icon="menu" label={t('controls.menu')} onClick={actions.openMenu} />
    </div>
  );
}
