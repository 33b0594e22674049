import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { CAT_IDS, type CatId } from '../../core/cats';
import { type Position, startPosition } from '../../rules/position';
import type { RuleSet } from '../../rules/rule-set';
import { BoardPicture } from './board-picture';
import './board-tile.css';
import { tintOf } from './picture';

interface BoardTileProps {
  readonly rules: RuleSet;
  readonly name: string;
  readonly line: string;
  readonly selected?: boolean;
  /** Pictured in place of the start. */
  readonly position?: Position;
  /** The cat whose colour the empty cells have. */
  readonly tint?: CatId;
  readonly onClick: () => void;
}

/** A board to choose. Tiles go in an element of the class `board-tiles`. */
export function BoardTile(props: BoardTileProps): JSX.Element {
  const { rules, name, line, selected, position, tint, onClick } = props;
  const picture = useMemo(
    () => <BoardPicture position={position ?? startPosition(rules)} cats={CAT_IDS} />,
    [rules, position],
  );
  return (
    <button type="button" class="button board-tile" aria-pressed={selected} onClick={onClick}>
      <span data-tinted={tint} style={tint && tintOf(tint)}>
        {picture}
      </span>
      <b>{name}</b> <small>{line}</small>
    </button>
  );
}
