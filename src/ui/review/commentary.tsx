import type { JSX } from 'preact';
import type { Mood } from '../../art/cat';
import { biggestSteal, playLine } from '../../learn/line';
import type { Claim } from '../../learn/review/claim';
import type { Comment } from '../../learn/review/comment';
import { markOf, type Verdict } from '../../learn/review/judge';
import type { Report } from '../../learn/review/report';
import { headingFor, reasonFor, sentenceFor } from '../../learn/review/sentences';
import { storyOf } from '../../learn/review/story';
import { say, t } from '../../locales/words';
import type { Match } from '../../match/match';
import { makeCell } from '../../rules/notation';
import { headline } from '../game/outcome';
import { dotted } from '../joined';
import { shortNameOf } from '../names';
import { Coach } from '../parts/coach';
import { factsOf } from './move-facts';

const MOODS: Readonly<Record<Verdict, Mood>> = {
  best: 'smug',
  good: 'calm',
  lost: 'grumpy',
  inaccuracy: 'grumpy',
  mistake: 'shocked',
  blunder: 'crying',
};

interface CommentaryProps {
  /** The whole game. */
  readonly match: Match;
  readonly report: Report;
  readonly isComplete: boolean;
  readonly turn: number;
  readonly comment: Comment | null;
  /** The claim whose line is on the board, if one is. */
  readonly shown: Claim | null;
}

/** About the move that was played next from the position on the board; at the end, about the game. */
export function Commentary(props: CommentaryProps): JSX.Element {
  const { match, turn, comment } = props;
  const { players, moves } = match.record;
  const { status } = match.position;
  if (turn < moves.length) {
    const mood = comment ? MOODS[comment.verdict] : 'thinking';
    return (
      <Coach cat={players[match.movers[turn]].cat} mood={mood}>
        <OnTheMove {...props} />
      </Coach>
    );
  }
  const { cat } = players[status.kind === 'draw' ? status.seats[0] : status.seat];
  return (
    <Coach cat={cat} mood={status.kind === 'won' ? 'smug' : 'calm'}>
      <b>{t('review.headline', { headline: headline(match) })}</b> {summingUp(props)}
    </Coach>
  );
}

function OnTheMove(props: CommentaryProps): JSX.Element {
  const { match, report, isComplete, turn, comment, shown } = props;
  const { rules, players, moves } = match.record;
  const names = players.map(shortNameOf);
  if (!comment) {
    const [mover, played] = [names[match.movers[turn]], makeCell(rules, moves[turn])];
    return <>{t('review.notYet', { move: turn + 1, mover, played })}</>;
  }
  const mark = markOf(comment);
  const isTurning = isComplete && turn === report.turningPoint;
  const heading = dotted([isTurning && t('review.turningPoint'), say(headingFor(comment, names))]);
  const [before, after] = [comment.before / 100, comment.after / 100];
  return (
    <>
      <b data-mark={mark ?? undefined}>
        {mark
          ? t('review.swing', { heading, before, after })
          : t('review.headline', { headline: heading })}
      </b>{' '}
      {say(shown ? sentenceFor(comment.position, shown, names) : reasonFor(comment, names))}
    </>
  );
}

function summingUp({ match: { record }, report, isComplete }: CommentaryProps): string | null {
  if (record.players.length === 2) {
    const story = isComplete ? storyOf(report, record.players.map(shortNameOf)) : null;
    return story && say(story);
  }
  const biggest = biggestSteal(playLine(report.positions[0], report.moves));
  return biggest ? t('moments.biggest', factsOf(biggest, record.players)) : t('moments.noSwings');
}
