/** `slow` may still answer, `newer` belongs to a later release, and `failed` is all the rest. */
export type FaultKind = 'slow' | 'newer' | 'failed';

/** Storage could not be asked, which says nothing about what it holds. */
export class StorageFault extends Error {
  override name = 'StorageFault';

  constructor(
    readonly kind: FaultKind,
    cause?: unknown,
  ) {
    super(`storage: ${kind}`, { cause });
  }
}

export function faultKindOf(error: unknown): FaultKind {
  return error instanceof StorageFault ? error.kind : 'failed';
}
