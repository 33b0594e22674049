import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { type Message, message } from '../../core/message';
import { patch } from '../../core/store';
import { BLANK } from '../../editor/reshape';
import { say, t } from '../../locales/words';
import { type CustomSetup, galleryIdOf, isBoard, withBoard } from '../../match/custom-setup';
import { lossesOf } from '../../match/fit-board';
import { openingOf } from '../../match/opening';
import { typedName } from '../../match/player';
import { BOARDS } from '../../profile/boards';
import { loadSetup, saveSetup } from '../../profile/saved-setup';
import { type Settings, yourPlayer } from '../../profile/settings';
import { parseRuleSet, type RuleSet } from '../../rules/rule-set';
import { galleryName, summaryOf } from '../board-words';
import { boardName } from '../editor/board-name';
import { editorRoute } from '../editor/routes';
import { SavedBoards } from '../editor/saved-boards';
import { useStore } from '../hooks';
import { creationRoute } from '../live/live-routes';
import { Button } from '../parts/button';
import { LinkSetupSheet } from '../parts/link-setup-sheet';
import { CatPicture } from '../parts/picture';
import { useServices } from '../services';
import { startGame } from '../start-game';
import { ChosenBoard } from './chosen-board';
import '../parts/tool-button.css';
import './custom.css';
import { Gallery } from './gallery';
import { OpeningForm } from './opening-form';
import { PlayersForm } from './players-form';
import { RulesForm } from './rules-form';

/** What the last edit changed unasked, in words, and the set-up as it was. */
interface SideEffects {
  readonly told: readonly Message[];
  readonly before: CustomSetup;
}

function setupIn(settings: Settings): CustomSetup {
  return loadSetup(settings.customSetup, yourPlayer(settings));
}

export function CustomScreen(): JSX.Element {
  const services = useServices();
  const { settings, router } = services;
  const { saved } = useStore(services.storeOf(BOARDS));
  const stored = useStore(settings);
  const setup = useMemo(() => setupIn(stored), [stored]);
  const opening = useMemo(() => openingOf(setup), [setup]);
  const game = { ...setup, rules: opening.rules };
  const [inviting, setInviting] = useState(false);
  const [showsDials, setShowsDials] = useState(false);
  const [effects, setEffects] = useState<SideEffects | null>(null);
  const playersHeading = useRef<HTMLHeadingElement>(null);
  const people = [...setup.players.keys()].filter((seat) => !setup.players[seat].level);
  const chosen = galleryIdOf(setup.rules);
  const own = saved.find(({ rules }) => isBoard(setup.rules, parseRuleSet(rules)));
  const ownName = own ? boardName(own.name) : t('gallery.ownBoard');

  function keep(next: CustomSetup, told: readonly Message[] = []): void {
    patch(settings, { customSetup: saveSetup(next) });
    setEffects(told.length > 0 ? { told, before: setup } : null);
  }
  function change(next: CustomSetup): void {
    const { rows } = next.rules;
    const told = lossesOf(setup.rules, next.rules).map((loss) =>
      loss === 'evenRows'
        ? message('custom.losses.evenRows', { rows })
        : message(`custom.losses.${loss}`),
    );
    keep(next, told);
  }
  function pick(rules: RuleSet): void {
    const next = withBoard(setup, rules);
    const players = next.players.length;
    keep(next, players === setup.players.length ? [] : [message('custom.reseated', { players })]);
  }
  function goToPlayers(): void {
    playersHeading.current?.parentElement?.scrollIntoView();
    playersHeading.current?.focus();
  }
  function start(): void {
    // Read afresh: a number typed just before this tap has only now been taken in.
    const latest = setupIn(settings.get());
    const players = latest.players.map((player) => ({ ...player, name: typedName(player.name) }));
    startGame(services, { ...latest, players, rules: openingOf(latest).rules });
  }

  return (
    <div class="page custom">
      <h1>{t('custom.title')}</h1>
      <div class="custom-parts">
        <ChosenBoard
          game={game}
          name={chosen ? galleryName(chosen) : ownName}
          showsDials={showsDials}
          onEdit={() => router.go(editorRoute(setup.rules, own?.name))}
          onTurn={() => setShowsDials(!showsDials)}
        />
        <div class="form custom-boards">
          {showsDials ? (
            <RulesForm setup={setup} onChange={change} />
          ) : (
            <>
              <Gallery chosen={chosen} onPick={pick} />
              <SavedBoards chosen={setup.rules} onPick={pick} />
              <Button onClick={() => router.go(editorRoute(BLANK))}>{t('custom.newBoard')}</Button>
            </>
          )}
        </div>
        <div class="form custom-players">
          <PlayersForm setup={setup} onChange={change} heading={playersHeading} />
        </div>
        <div class="form custom-opening">
          <OpeningForm setup={setup} onChange={change} opening={opening} />
          <div class="button-grid">
            {people.length > 1 && (
              <Button onClick={() => setInviting(true)}>{t('modes.byLink')}</Button>
            )}
            <Button onClick={() => router.go(creationRoute(game.rules))}>{t('live.title')}</Button>
          </div>
        </div>
      </div>
      {inviting && (
        <LinkSetupSheet
          first={game}
          ownSeat={people[0]}
          offersRules={false}
          onStart={(invited) => startGame(services, invited, people[0])}
          onClose={() => setInviting(false)}
        />
      )}
      <div class="start-bar">
        <div role="status">
          {effects && (
            <div class="card offer">
              <div>
                {effects.told.map((sentence) => (
                  <p>{say(sentence)}</p>
                ))}
              </div>
              <Button kind="small" onClick={() => keep(effects.before)}>
                {t('custom.putBack')}
              </Button>
            </div>
          )}
        </div>
        <Button kind="tool to-players" onClick={goToPlayers}>
          <span>
            {setup.players.slice(0, 2).map(({ cat }) => (
              <CatPicture cat={cat} mood="calm" />
            ))}
          </span>
          {t('custom.players')}
        </Button>
        <Button kind="primary start" detail={summaryOf(game.rules)} onClick={start}>
          {t('custom.start')}
        </Button>
      </div>
    </div>
  );
}
