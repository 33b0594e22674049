/** One small value that outlives the page and travels in a backup, such as the settings. */
export interface Kept<Value> {
  /** Its key in storage and in backups. */
  readonly name: string;
  readonly initial: Value;
  /** Checks stored data, and throws BadInput if it is damaged or too new. */
  read(data: unknown): Value;
  /** Adds what a backup holds. Doing so twice changes nothing more. */
  merge(ours: Value, theirs: Value): Value;
}
