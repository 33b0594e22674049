import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { t } from '../../locales/words';
import { isBoard } from '../../match/custom-setup';
import { BOARDS } from '../../profile/boards';
import { parseRuleSet, type RuleSet } from '../../rules/rule-set';
import { useStore } from '../hooks';
import { BoardTile } from '../parts/board-tile';
import '../parts/choice.css';
import { useServices } from '../services';
import { boardName } from './board-name';

interface SavedBoardsProps {
  /** The rules that are chosen now, so that their tile can be lit. */
  readonly chosen?: RuleSet;
  readonly onPick: (rules: RuleSet) => void;
}

/** The player's own boards under a heading, or nothing if there are none. */
export function SavedBoards({ chosen, onPick }: SavedBoardsProps): JSX.Element | null {
  const { saved } = useStore(useServices().storeOf(BOARDS));
  const boards = useMemo(
    () => saved.map(({ name, rules }) => ({ name, rules: parseRuleSet(rules) })),
    [saved],
  );
  if (boards.length === 0) return null;
  return (
    <section>
      <h2 class="label">{t('editor.myBoards')}</h2>
      <div class="board-tiles">
        {boards.map(({ name, rules }) => (
          <BoardTile
            rules={rules}
            name={boardName(name)}
            line={t('editor.size', { cols: rules.cols, rows: rules.rows })}
            selected={chosen && isBoard(chosen, rules)}
            onClick={() => onPick(rules)}
          />
        ))}
      </div>
    </section>
  );
}
