import type { JSX } from 'preact';
import type { Mood } from '../../art/cat';
import { explain } from '../../learn/review/explain';
import { isFault } from '../../learn/review/judge';
import type { Report } from '../../learn/review/report';
import { t } from '../../locales/words';
import type { Match } from '../../match/match';
import type { Cell } from '../../rules/grid';
import { makeCell } from '../../rules/notation';
import { isOver } from '../../rules/position';
import { headline } from '../game/outcome';
import { dotted } from '../joined';
import { nameOf } from '../names';
import { Coach } from '../parts/coach';

const MOODS: Readonly<Record<string, Mood>> = {
  inaccuracy: 'grumpy',
  mistake: 'shocked',
  blunder: 'crying',
};

interface CommentaryProps {
  /** The whole game, and the point in it that is on the board. */
  readonly match: Match;
  readonly shown: Match;
  readonly report: Report;
  readonly complete: boolean;
}

/** About the move that was played next from the position on the board; at the end, about the game. */
export function Commentary({ match, shown, report, complete }: CommentaryProps): JSX.Element {
  const { rules, players, moves } = match.record;
  const turn = shown.position.played;
  const { status } = match.position;
  const name = (cell: Cell): string => makeCell(rules, cell);
  const moverAt = (index: number): string => nameOf(players[index % 2]);

  if (turn === moves.length) {
    const { turningPoint: at } = report;
    const verdict =
      at === null
        ? t('review.noTurningPoint')
        : t('review.turningPointWas', {
            move: at + 1,
            mover: moverAt(at),
            played: name(moves[at]),
          });
    return (
      <Coach
        cat={players[status.kind === 'draw' ? 0 : status.seat].cat}
        mood={status.kind === 'won' ? 'smug' : 'calm'}
      >
        <b>{t('review.headline', { headline: headline(match) })}</b>{' '}
        {complete && (at !== null || isOver(shown.position)) && verdict}
      </Coach>
    );
  }

  const judgement = report.judgements[turn];
  const { cat } = players[turn % 2];
  const [mover, played] = [moverAt(turn), name(moves[turn])];
  if (!judgement || !isFault(judgement)) {
    const praise =
      judgement &&
      (judgement.loss === 0
        ? t('review.best', { mover, played })
        : t('review.fine', { mover, played, best: name(judgement.best) }));
    return (
      <Coach cat={cat} mood={judgement?.loss === 0 ? 'smug' : 'calm'}>
        <b>{t('review.moveNumber', { move: turn + 1 })}</b>{' '}
        {praise ?? t('review.notYet', { mover, played })}
      </Coach>
    );
  }

  const { mark, forced, before, after } = judgement;
  const { kind, cell, count } = explain(shown.position, judgement, moves.at(turn + 1));
  const best = name(judgement.best);
  const labels = [
    complete && turn === report.turningPoint && t('review.turningPoint'),
    mark && t(`mark.${mark}`),
    forced && t(`mark.${forced}`),
  ];
  return (
    <Coach cat={cat} mood={MOODS[mark ?? 'inaccuracy']}>
      <b data-mark={mark ?? 'inaccuracy'}>
        {t('review.swing', { marks: dotted(labels), before, after })}
      </b>{' '}
      {t(`reason.${kind}`, {
        mover,
        rival: moverAt(turn + 1),
        played,
        best,
        cell: name(cell),
        count,
      })}{' '}
      {t('review.better', { best })}
    </Coach>
  );
}
