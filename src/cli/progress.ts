const LINES_WITHOUT_TERMINAL = 10;

/** On standard error: one line that is rewritten in a terminal, and ten lines elsewhere. */
export function showProgress(done: number, total: number, step: number, text: string): void {
  const part = (count: number, parts: number): number => Math.floor((count / total) * parts);
  const parts = process.stderr.isTTY ? 1000 : LINES_WITHOUT_TERMINAL;
  if (part(done, parts) === part(done - step, parts)) return;
  const end = process.stderr.isTTY && done < total ? '\r' : '\n';
  process.stderr.write(`${done}/${total} ${text}  ${end}`);
}
