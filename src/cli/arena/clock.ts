import { BadInput, quote } from '../../core/bad-input';

/** Milliseconds as they pass, or only those that this process spends, which suits a busy machine. */
export function clockNamed(name: string): () => number {
  if (name === 'wall') return () => performance.now();
  if (name !== 'cpu') throw new BadInput(`--clock ${quote(name)} is neither wall nor cpu`);
  return () => {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  };
}
