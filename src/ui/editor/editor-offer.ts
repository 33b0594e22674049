import { t } from '../../locales/words';
import type { Router } from '../../platform/router';
import type { Position } from '../../rules/position';
import type { Offer } from '../parts/more-sheet';
import { positionRoute } from './position-route';

export function editorOffer(position: Position, router: Router): Offer {
  return {
    label: t('editor.openPosition'),
    detail: t('more.editor'),
    onPick: () => router.go(positionRoute(position)),
  };
}
