import type { JSX } from 'preact';
import { grainDrawing } from '../../art/grains';
import { CAT_IDS } from '../../core/cats';
import type { Brush } from '../../editor/paint';
import { t } from '../../locales/words';
import { Choice, type Option } from '../parts/choice';
import { Picture, tintOf } from '../parts/picture';
import { EditorIcon } from './icons';

interface BrushesProps {
  readonly players: number;
  readonly zoomed: boolean;
  readonly brush: Brush | 'move';
  readonly onChange: (brush: Brush | 'move') => void;
}

export function Brushes({ players, zoomed, brush, onChange }: BrushesProps): JSX.Element {
  const tool = (value: 'hole' | 'empty' | 'move'): Option<Brush | 'move'> => ({
    value,
    label: (
      <>
        <EditorIcon name={value} />
        {t(`editor.brush.${value}`)}
      </>
    ),
  });
  const seats = CAT_IDS.slice(0, players).map((cat, seat) => ({
    value: seat,
    style: tintOf(cat),
    label: (
      <>
        <Picture layers={[grainDrawing(cat)]} />
        {t('editor.brush.player', { player: seat + 1 })}
      </>
    ),
  }));
  return (
    <Choice
      legend={t('editor.brushes')}
      kind="unlabelled brushes"
      options={[tool('hole'), tool('empty'), ...seats, ...(zoomed ? [tool('move')] : [])]}
      value={brush}
      onChange={onChange}
    />
  );
}
