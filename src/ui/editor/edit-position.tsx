import type { JSX } from 'preact';
import { t } from '../../locales/words';
import type { Position } from '../../rules/position';
import { Button } from '../parts/button';
import { useServices } from '../services';
import { EditorIcon } from './icons';
import { positionRoute } from './position-route';

export function EditPosition({ position }: { readonly position: Position }): JSX.Element {
  const { router } = useServices();
  return (
    <Button
      kind="square"
      aria-label={t('editor.openPosition')}
      title={t('editor.openPosition')}
      onClick={() => router.go(positionRoute(position))}
    >
      <EditorIcon name="pencil" />
    </Button>
  );
}
