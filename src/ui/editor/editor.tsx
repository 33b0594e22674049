import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { geometryOf } from '../../board/geometry';
import { patch } from '../../core/store';
import type { LinkedBoard, NamedBoard } from '../../editor/board-link';
import { imagesIn, type Mirror } from '../../editor/mirror';
import type { Brush } from '../../editor/paint';
import { t } from '../../locales/words';
import { withBoard } from '../../match/custom-setup';
import { BOARDS, MOST_BOARDS } from '../../profile/boards';
import { loadSetup, saveSetup } from '../../profile/saved-setup';
import { yourPlayer } from '../../profile/settings';
import { boardFaults } from '../../rules/board-faults';
import { boardFaultText } from '../game-faults';
import { useShortcuts } from '../hooks';
import { dotted } from '../joined';
import { Button } from '../parts/button';
import { ToolButton } from '../parts/tool-button';
import { Sheet } from '../parts/sheet';
import { ROUTES } from '../routes';
import { useServices } from '../services';
import { boardName } from './board-name';
import { BoardsSheet } from './boards-sheet';
import { Brushes } from './brushes';
import { Easel } from './easel';
import './editor.css';
import { EditorTool } from './icons';
import { MirrorSheet } from './mirror-sheet';
import { NameSheet } from './name-sheet';
import { ShapeSheet } from './shape-sheet';
import { ShareSheet } from './share-sheet';
import { useWork } from './use-work';
import { useZoom } from './use-zoom';

type Page = 'changes' | 'faults' | 'mirror' | 'shape' | 'boards' | 'save' | 'share';

interface EditorProps {
  readonly opened: LinkedBoard;
  /** Called with the address of the board in hand, whenever that changes. */
  readonly onRoute: (route: string) => void;
  readonly onOpen: (board: NamedBoard) => void;
}

export function Editor({ opened, onRoute, onOpen }: EditorProps): JSX.Element {
  const { router, settings, storeOf } = useServices();
  const work = useWork(opened, onRoute);
  const { rules, history } = work;
  const zoom = useZoom(geometryOf(rules));
  const [page, setPage] = useState<Page | null>(opened.changes.length > 0 ? 'changes' : null);
  const [pickedBrush, setBrush] = useState<Brush | 'move'>('hole');
  const [pickedMirror, setMirror] = useState<Mirror>('none');
  const close = (): void => setPage(null);

  const mirror = imagesIn(rules, pickedMirror) ? pickedMirror : 'none';
  const brushIsGone =
    typeof pickedBrush === 'number'
      ? pickedBrush >= rules.players
      : pickedBrush === 'move' && !zoom.zoomed;
  const brush = brushIsGone ? 'empty' : pickedBrush;
  const faults = boardFaults(rules).map(({ code, values }) => boardFaultText(code, values));
  const ifPlayable = (action: () => void) => () => (faults[0] ? setPage('faults') : action());
  const trouble = work.unkept
    ? t(`editor.unkept.${work.unkept}`, { most: MOST_BOARDS })
    : faults[0];

  useShortcuts({ u: work.undo, r: work.redo, z: zoom.toggle });
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (page || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z') return;
      event.preventDefault();
      if (!event.repeat) (event.shiftKey ? work.redo : work.undo)();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  function play(): void {
    const setup = loadSetup(settings.get().customSetup, yourPlayer(settings.get()));
    patch(settings, { customSetup: saveSetup(withBoard(setup, rules)) });
    router.go(ROUTES.custom);
  }

  return (
    <div class="editor-frame">
      <div class="editor">
        <h1>{t('editor.title')}</h1>
        <div class="editor-status" role="status">
          {trouble ? (
            <p class="fault">{trouble}</p>
          ) : (
            <>
              <b>{dotted([boardName(work.name), work.isSaved && t('editor.saved')])}</b>
              <p>{t(`editor.help.${typeof brush === 'number' ? 'grains' : brush}`)}</p>
            </>
          )}
        </div>
        <Easel rules={rules} brush={brush} mirror={mirror} zoom={zoom} onEdit={work.edit} />
        <div class="editor-foot">
          <Brushes players={rules.players} zoomed={zoom.zoomed} brush={brush} onChange={setBrush} />
          <div class="editor-tools">
            <ToolButton
              icon="undo"
              label={t('editor.undo')}
              shortcut="U"
              enabled={history.past.length > 0}
              onClick={work.undo}
            />
            <ToolButton
              icon="redo"
              label={t('editor.redo')}
              shortcut="R"
              enabled={history.future.length > 0}
              onClick={work.redo}
            />
            <EditorTool
              icon="mirror"
              label={t('editor.mirror')}
              pressed={mirror !== 'none'}
              onClick={() => setPage('mirror')}
            />
            <EditorTool
              icon="zoom"
              label={t('editor.zoom')}
              pressed={zoom.zoomed}
              onClick={zoom.toggle}
            />
            <EditorTool icon="shape" label={t('editor.shape')} onClick={() => setPage('shape')} />
          </div>
          <div class="editor-tools">
            <EditorTool
              icon="boards"
              label={t('editor.boards')}
              onClick={() => setPage('boards')}
            />
            <EditorTool
              icon="save"
              label={t('editor.save')}
              onClick={ifPlayable(() => setPage('save'))}
            />
            <ToolButton
              icon="share"
              label={t('editor.share')}
              onClick={ifPlayable(() => setPage('share'))}
            />
            <Button kind={faults[0] ? 'play' : 'primary play'} onClick={ifPlayable(play)}>
              {t('editor.play')}
            </Button>
          </div>
        </div>
      </div>
      {page === 'changes' && (
        <ListSheet
          title={t('editor.changesTitle')}
          lines={opened.changes.map((it) => t(`editor.changed.${it}`, { turns: rules.turns }))}
          onClose={close}
        />
      )}
      {page === 'faults' && (
        <ListSheet title={t('editor.faultsTitle')} lines={faults} onClose={close} />
      )}
      {page === 'mirror' && (
        <MirrorSheet rules={rules} mirror={mirror} onChange={setMirror} onClose={close} />
      )}
      {page === 'shape' && <ShapeSheet rules={rules} onEdit={work.edit} onClose={close} />}
      {page === 'boards' && <BoardsSheet work={work} onOpen={onOpen} onClose={close} />}
      {page === 'share' && <ShareSheet board={work} onClose={close} />}
      {page === 'save' && (
        <NameSheet
          title={t('editor.saveTitle')}
          first={work.name}
          rivals={storeOf(BOARDS).get().saved}
          onSave={work.save}
          onClose={close}
        />
      )}
    </div>
  );
}

interface ListSheetProps {
  readonly title: string;
  readonly lines: readonly string[];
  readonly onClose: () => void;
}

function ListSheet({ title, lines, onClose }: ListSheetProps): JSX.Element {
  return (
    <Sheet title={title} onClose={onClose}>
      {lines.map((line) => (
        <p>{line}</p>
      ))}
      <Button kind="tinted" onClick={onClose}>
        {t('editor.toBoard')}
      </Button>
    </Sheet>
  );
}
