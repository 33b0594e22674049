/** One small value that outlives the page and travels in a backup, such as the settings. */
export interface StoredValue<Value> {
  /** Its key in storage and in backups. */
  readonly name: string;
  readonly initial: Value;
  /**
   * Checks stored data, and calls `onMended` if it had to leave a damaged part out. Throws BadInput
   * if the data is too new, or if nothing of it can be used.
   */
  read(data: unknown, onMended?: () => void): Value;
  /** Adds what a backup holds. Doing so twice changes nothing more. */
  merge(ours: Value, theirs: Value): Value;
}
