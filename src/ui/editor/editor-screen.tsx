import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type LinkedBoard, type NamedBoard, readBoardLink } from '../../editor/board-link';
import { BLANK } from '../../editor/reshape';
import { t } from '../../locales/words';
import { type Boards, BOARDS } from '../../profile/boards';
import { parseDraft } from '../../rules/draft';
import { BadGame } from '../../rules/faults';
import { FAULTS } from '../game-faults';
import { Button } from '../parts/button';
import { Message } from '../parts/message';
import { ROUTES } from '../routes';
import type { ScreenProps } from '../screen';
import { useServices } from '../services';
import { Editor } from './editor';
import { editorRoute } from './routes';

/** Opens the board in the address, or else the latest draft. */
export function EditorScreen({ route }: ScreenProps): JSX.Element {
  const { router, storeOf } = useServices();
  const [visit, setVisit] = useState(0);
  // The editor rewrites the address as it goes. Only a change from outside opens another board.
  const ownRoute = useRef(route);
  useLayoutEffect(() => {
    if (route !== ownRoute.current) setVisit(visit + 1);
    ownRoute.current = route;
  }, [route]);
  const opened = useMemo(() => boardAt(router.route.get(), storeOf(BOARDS).get()), [visit]);

  function follow(next: string): void {
    ownRoute.current = next;
    router.replace(next);
  }

  function open({ rules, name }: NamedBoard): void {
    follow(editorRoute(rules, name));
    setVisit(visit + 1);
  }

  if (opened instanceof BadGame) {
    return (
      <Message title={t('link.badTitle')}>
        <p class="fault">{opened.wordedBy(FAULTS)}</p>
        <Button onClick={() => router.replace(ROUTES.editor)}>{t('editor.title')}</Button>
      </Message>
    );
  }
  return <Editor key={visit} opened={opened} onRoute={follow} onOpen={open} />;
}

function boardAt(route: string, { drafts }: Boards): LinkedBoard | BadGame {
  const draft = drafts.at(0);
  const rules = draft ? parseDraft(draft.rules) : BLANK;
  try {
    return readBoardLink(route) ?? { name: draft?.name ?? '', rules, changes: [] };
  } catch (error) {
    if (error instanceof BadGame) return error as BadGame;
    throw error;
  }
}
