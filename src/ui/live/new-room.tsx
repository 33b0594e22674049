import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { CAT_IDS } from '../../core/cats';
import { type Creation, PROTOCOL_VERSION } from '../../live/requests';
import { rulesNamed } from '../../live/rules-named';
import { t } from '../../locales/words';
import { galleryIdOf, seating } from '../../match/custom-setup';
import { LIVE_SEATS, withLiveSeat } from '../../profile/live-seats';
import { yourPlayer } from '../../profile/settings';
import { gridOf } from '../../rules/grid';
import { startPosition } from '../../rules/position';
import { makeRuleSet, MAX_PLAYERS, MIN_PLAYERS, PRESETS, type RuleSet } from '../../rules/rule-set';
import { boardTitle } from '../board-words';
import { Gallery } from '../custom/gallery';
import { SavedBoards } from '../editor/saved-boards';
import { useStore } from '../hooks';
import { BoardPicture } from '../parts/board-picture';
import { Button } from '../parts/button';
import { ClockChoice } from '../parts/clock-choice';
import { Stepper } from '../parts/fields';
import { Sheet } from '../parts/sheet';
import { ROUTES } from '../routes';
import { useServices } from '../services';
import { connect, newSecret } from './connection';
import { roomRoute } from './live-routes';
import { WhoAreYou } from './who-are-you';

const CLOCKS = [0, 10, 30, 60];
const PATIENCE_MILLISECONDS = 10_000;

/** Asks the server for a room whenever there is a `creation`, and goes to it, or says why not. */
function useCreation(creation: Creation | null, onFault: (fault: string) => void): void {
  const { router, storeOf } = useServices();
  useLayoutEffect(() => {
    if (!creation) return undefined;
    const { session, close } = connect(creation);
    const timer = setTimeout(() => onFault(t('live.serverWhy.unreachable')), PATIENCE_MILLISECONDS);
    const stop = session.view.subscribe(({ news, refusal }) => {
      if (refusal) onFault(t(`refusal.${refusal}`));
      if (!news) return;
      const [seats, { code }] = [storeOf(LIVE_SEATS), news.room];
      seats.set(
        withLiveSeat(seats.get(), {
          code,
          secret: creation.secret,
          visitedAt: Date.now(),
          state: 'hosting',
          move: null,
        }),
      );
      router.go(roomRoute({ code }));
    });
    return () => {
      clearTimeout(timer);
      stop();
      close();
    };
  }, [creation]);
}

export function NewRoom({ askedRules }: { readonly askedRules: string | null }): JSX.Element {
  const { settings, router } = useServices();
  const values = useStore(settings);
  const [asked] = useState(() => (askedRules === null ? undefined : rulesNamed(askedRules)));
  const [rules, setRules] = useState<RuleSet>(asked ?? PRESETS[values.preset]);
  const [clock, setClock] = useState(0);
  const [isChoosing, setChoosing] = useState(false);
  const [creation, setCreation] = useState<Creation | null>(null);
  const [fault, setFault] = useState(asked === null ? t('live.badRulesInLink') : '');
  useCreation(creation, (why) => {
    setCreation(null);
    setFault(why);
  });

  function pick(board: RuleSet): void {
    setRules(gridOf(board).startsWithGrains ? board : seating(board, rules.players));
    setChoosing(false);
  }
  function create(): void {
    const { name, cat } = yourPlayer(settings.get());
    setFault('');
    setCreation({
      type: 'create',
      v: PROTOCOL_VERSION,
      secret: newSecret(),
      rules: makeRuleSet(rules),
      clock,
      name,
      cat,
    });
  }
  return (
    <section class="card form new-room">
      <h2>{t('live.newRoom')}</h2>
      <WhoAreYou cat={values.cat} />
      <div class="room-board">
        <BoardPicture position={startPosition(rules)} cats={CAT_IDS} />
        <Button detail={t('live.changeBoard')} onClick={() => setChoosing(true)}>
          {boardTitle(rules)}
        </Button>
      </div>
      {gridOf(rules).startsWithGrains ? (
        <p class="note">{t('live.fixedSeats', { seats: rules.players })}</p>
      ) : (
        <Stepper
          label={t('live.seats')}
          least={MIN_PLAYERS}
          most={MAX_PLAYERS}
          value={rules.players}
          onChange={(seats) => setRules(seating(rules, seats))}
        />
      )}
      <ClockChoice clocks={CLOCKS} value={clock} onChange={setClock} />
      {fault && (
        <p class="fault" role="alert">
          {fault}
        </p>
      )}
      <Button kind="primary" disabled={creation !== null} onClick={create}>
        {t('live.create')}
      </Button>
      {isChoosing && (
        <Sheet title={t('live.board')} onClose={() => setChoosing(false)}>
          <Gallery chosen={galleryIdOf(rules)} onPick={pick} />
          <SavedBoards chosen={rules} onPick={pick} />
          <Button detail={t('live.otherRulesHow')} onClick={() => router.go(ROUTES.custom)}>
            {t('live.otherRules')}
          </Button>
        </Sheet>
      )}
    </section>
  );
}
