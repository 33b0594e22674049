import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { markOf } from '../../learn/review/judge';
import type { Report } from '../../learn/review/report';
import { t } from '../../locales/words';
import type { Match } from '../../match/match';
import { makeCell } from '../../rules/notation';
import type { Steps } from '../history/use-replay';
import { dotted } from '../joined';
import { nameOf } from '../names';
import { tintOf } from '../parts/picture';

interface MoveListProps {
  readonly match: Match;
  readonly report: Report;
  readonly steps: Steps;
}

/** Shown on wide screens. It is one tab stop, and the replay's keys move within it. */
export function MoveList({ match, report, steps: { turn, goTo } }: MoveListProps): JSX.Element {
  const { rules, players, moves } = match.record;
  const list = useRef<HTMLOListElement>(null);
  const tabStop = Math.min(turn, moves.length - 1);
  useLayoutEffect(() => {
    const button = list.current?.querySelector<HTMLElement>('[tabindex="0"]');
    button?.scrollIntoView({ block: 'nearest' });
    if (list.current?.contains(document.activeElement)) button?.focus();
  }, [tabStop]);

  return (
    <ol ref={list} class="move-list" aria-label={t('review.moves')}>
      {moves.map((cell, index) => {
        const [player, played] = [players[match.movers[index]], makeCell(rules, cell)];
        const mark = markOf(report.judgements[index]);
        const name = t('review.listedMove', { move: index + 1, mover: nameOf(player), played });
        return (
          <li>
            <button
              type="button"
              style={tintOf(player.cat)}
              tabIndex={index === tabStop ? 0 : -1}
              aria-current={index === turn}
              aria-label={dotted([name, mark && t(`mark.${mark}`)])}
              onClick={() => goTo(index)}
            >
              <small>{index + 1}</small> {played}{' '}
              {mark && <b data-mark={mark}>{t(`markSign.${mark}`)}</b>}
            </button>
          </li>
        );
      })}
    </ol>
  );
}
