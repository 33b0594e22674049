import { useLayoutEffect, useState } from 'preact/hooks';
import { type Proof, provenMove } from '../../learn/puzzles/proof';
import type { Cell } from '../../rules/grid';
import { isOver, type Position } from '../../rules/position';
import { useServices } from '../services';

const GUESS_MILLISECONDS = 500;

export interface Verdict {
  readonly proof: Proof;
  /** Where nothing is proved, the move that the engine would play. */
  readonly best: Cell;
}

/** What the worker makes of a position, within `most` moves. Null while it thinks, or at the end. */
export function useVerdict(position: Position, most: number): Verdict | 'broken' | null {
  const { engine } = useServices();
  const [known, setKnown] = useState<{ position: Position; verdict: Verdict | 'broken' }>();
  useLayoutEffect(() => {
    if (isOver(position)) return undefined;
    const tell = (verdict: Verdict | 'broken'): void => setKnown({ position, verdict });
    const onFailure = (): void => tell('broken');

    function onProof(proof: Proof): void {
      const best = provenMove(proof);
      if (best !== null) return tell({ proof, best });
      const order = { level: 'master', seed: 1, movetime: GUESS_MILLISECONDS } as const;
      cancel = engine.ask(
        { kind: 'move', position, order },
        { onAnswer: (it) => it.kind === 'move' && tell({ proof, best: it.cell }), onFailure },
      );
    }
    let cancel = engine.ask(
      { kind: 'proof', position, most },
      { onAnswer: (it) => it.kind === 'proof' && onProof(it.proof), onFailure },
    );
    return () => cancel();
  }, [position]);
  return known?.position === position ? known.verdict : null;
}
