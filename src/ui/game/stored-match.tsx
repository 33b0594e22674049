import type { JSX } from 'preact';
import { t } from '../../locales/words';
import type { Match } from '../../match/match';
import { percentDecode } from '../../rules/pasted-text';
import { Message } from '../parts/message';
import { StorageTrouble } from '../parts/storage-trouble';
import { useServices } from '../services';
import { useLibrary } from '../use-library';

interface StoredMatchProps {
  /** Made by `gameRoute`. */
  readonly route: string;
  readonly children: (match: Match) => JSX.Element;
}

/** Loads the game that a route names, or says why it cannot. */
export function StoredMatch({ route, children }: StoredMatchProps): JSX.Element | null {
  const { library } = useServices();
  const id = percentDecode(route.split('/')[2] ?? '');
  const { value: match, fault } = useLibrary(() => library.load(id), id);
  if (fault) {
    return (
      <div class="page">
        <StorageTrouble fault={fault} />
      </div>
    );
  }
  if (match === undefined) return null;
  if (match) return children(match);
  return (
    <Message title={t('game.missingTitle')}>
      <p>{t('game.missing')}</p>
    </Message>
  );
}
