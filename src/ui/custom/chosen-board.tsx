import type { JSX } from 'preact';
import { t } from '../../locales/words';
import type { Setup } from '../../match/game-record';
import { gridOf } from '../../rules/grid';
import { boardFacts } from '../board-words';
import { dotted } from '../joined';
import { Button } from '../parts/button';
import { Preview } from './preview';

interface ChosenBoardProps {
  /** As it will start. */
  readonly game: Setup;
  readonly name: string;
  readonly showsDials: boolean;
  readonly onTurn: () => void;
  readonly onEdit: () => void;
}

export function ChosenBoard(props: ChosenBoardProps): JSX.Element {
  const { game, name, showsDials, onTurn, onEdit } = props;
  const cells = gridOf(game.rules).cells.length;
  return (
    <section class="card chosen-board">
      <Preview game={game} numbered={showsDials} />
      <div>
        <h2>{name}</h2>
        <p class="note">{dotted([boardFacts(game.rules), t('gallery.cells', { cells })])}</p>
        <div class="chosen-actions">
          <Button kind="small" onClick={onTurn}>
            {t(showsDials ? 'custom.showGallery' : 'custom.showDials')}
          </Button>
          <Button kind="small" onClick={onEdit}>
            {t('custom.edit')}
          </Button>
        </div>
      </div>
    </section>
  );
}
