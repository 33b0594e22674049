import type { JSX } from 'preact';
import { isFault } from '../../learn/review/judge';
import type { Report } from '../../learn/review/report';
import { t } from '../../locales/words';
import type { Player } from '../../match/player';
import type { Replay } from '../history/use-replay';
import { nameOf } from '../names';
import { tintOf } from '../parts/picture';

interface ChanceGraphProps {
  readonly report: Report;
  readonly replay: Replay;
  readonly players: readonly Player[];
}

/** The first seat's chances rise upwards. A real slider lies over it, so it scrubs the board. */
export function ChanceGraph({ report, replay, players }: ChanceGraphProps): JSX.Element {
  const { graph, judgements, turningPoint } = report;
  const last = Math.max(1, graph.length - 1);
  const x = (turn: number): number => (100 * turn) / last;
  const y = (turn: number): number => 100 - 100 * (graph[turn] ?? 0.5);
  const known = [...graph.keys()].filter((turn) => graph[turn] !== undefined);
  const line = known.map((turn) => `${x(turn)},${y(turn)}`).join(' ');
  const area = (edge: number): string =>
    `${x(known[0] ?? 0)},${edge} ${line} ${x(known.at(-1) ?? 0)},${edge}`;
  const place = (turn: number): Record<string, string> => ({
    left: `${x(turn)}%`,
    top: `${y(turn)}%`,
  });

  return (
    <div class="chance-graph">
      <div aria-hidden="true">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polygon points={area(100)} style={tintOf(players[0].cat)} />
          <polygon points={area(0)} style={tintOf(players[1].cat)} />
          <path class="even" d="M0 50H100" />
          <polyline points={line} />
          <path class="cursor" d={`M${x(replay.turn)} 0V100`} />
        </svg>
        {judgements.map(
          (judgement, turn) =>
            judgement &&
            isFault(judgement) && (
              <i
                data-mark={judgement.mark ?? 'inaccuracy'}
                data-turning={turn === turningPoint || undefined}
                style={place(turn)}
              />
            ),
        )}
      </div>
      <input
        type="range"
        aria-label={t('review.graph')}
        aria-valuetext={graphValue(replay.turn, nameOf(players[0]), graph[replay.turn])}
        max={graph.length - 1}
        value={replay.turn}
        onInput={(event) => replay.goTo(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

function graphValue(turn: number, name: string, chances: number | undefined): string {
  if (chances === undefined) return t('review.graphUnknown', { turn });
  return t('review.graphValue', { turn, name, chances });
}
