import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { markOf } from '../../learn/review/judge';
import { chancesAt, type Report } from '../../learn/review/report';
import { t } from '../../locales/words';
import type { Player } from '../../match/player';
import { countCells, seatToMove } from '../../rules/position';
import type { Steps } from '../history/use-replay';
import { nameOf } from '../names';
import { tintOf } from '../parts/picture';

interface GraphProps {
  readonly report: Report;
  readonly steps: Steps;
  readonly players: readonly Player[];
}

export function ReviewGraph(props: GraphProps): JSX.Element {
  return props.players.length === 2 ? <ChanceGraph {...props} /> : <CellsGraph {...props} />;
}

/** The first seat's chances rise upwards. */
function ChanceGraph({ report, steps, players }: GraphProps): JSX.Element {
  const { turn } = steps;
  const graph = report.positions.map((_, at) => chancesAt(report, at, 0));
  const x = (at: number): number => across(report, at);
  const y = (at: number): number => 100 - (graph[at] ?? 50);
  const known = [...graph.keys()].filter((at) => graph[at] !== undefined);
  const line = known.map((at) => `${x(at)},${y(at)}`).join(' ');
  const area = (edge: number): string =>
    `${x(known[0] ?? 0)},${edge} ${line} ${x(known.at(-1) ?? 0)},${edge}`;
  const chances = graph[turn];
  const value =
    chances === undefined
      ? t('review.graphUnknown', { turn })
      : t('review.graphValue', { turn, name: nameOf(players[0]), chances: chances / 100 });
  return (
    <Frame report={report} steps={steps} label={t('review.graph')} value={value} y={y}>
      <polygon points={area(100)} style={tintOf(players[0].cat)} />
      <polygon points={area(0)} style={tintOf(players[1].cat)} />
      <path class="even" d="M0 50H100" />
      <polyline points={line} />
    </Frame>
  );
}

/** Among three or more, each seat's cells. */
function CellsGraph({ report, steps, players }: GraphProps): JSX.Element {
  const { positions } = report;
  const counts = useMemo(() => positions.map((it) => countCells(it, players.length)), [positions]);
  const most = Math.max(1, ...counts.map((held) => Math.max(...held)));
  const height = (cells: number): number => 100 - (100 * cells) / most;
  const scores = counts[steps.turn].map((cells, seat) =>
    t('game.score', { name: nameOf(players[seat]), cells }),
  );
  return (
    <Frame
      report={report}
      steps={steps}
      label={t('review.cellsGraph')}
      value={t('review.cellsValue', { turn: steps.turn, scores })}
      y={(at) => height(counts[at][seatToMove(positions[at])])}
    >
      {players.map(({ cat }, seat) => (
        <polyline
          class="cells"
          style={tintOf(cat)}
          points={counts.map((held, at) => `${across(report, at)},${height(held[seat])}`).join(' ')}
        />
      ))}
    </Frame>
  );
}

interface FrameProps extends Omit<GraphProps, 'players'> {
  readonly label: string;
  readonly value: string;
  /** How far down a fault's mark goes, from 0 to 100. */
  readonly y: (turn: number) => number;
  readonly children: ComponentChildren;
}

/** A real slider lies over the plot, so it scrubs the board. */
function Frame({ report, steps, label, value, y, children }: FrameProps): JSX.Element {
  const { judgements, turningPoint, moves } = report;
  return (
    <div class="review-graph">
      <div aria-hidden="true">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          {children}
          <path class="cursor" d={`M${across(report, steps.turn)} 0V100`} />
        </svg>
        {judgements.map((judgement, turn) => {
          const mark = markOf(judgement);
          const place = { left: `${across(report, turn)}%`, top: `${y(turn)}%` };
          const isTurning = turn === turningPoint || undefined;
          return mark && <i data-mark={mark} data-turning={isTurning} style={place} />;
        })}
      </div>
      <input
        type="range"
        aria-label={label}
        aria-valuetext={value}
        max={moves.length}
        value={steps.turn}
        onInput={(event) => steps.goTo(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

function across({ moves }: Report, turn: number): number {
  return (100 * turn) / Math.max(1, moves.length);
}
