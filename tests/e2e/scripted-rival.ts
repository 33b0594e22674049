import { parseCell } from '../../src/rules/notation';

/** From the next page on, the computer answers with the move of `names` that is due. Reviews are real. */
export function scriptRival(page, rules, names) {
  return page.addInitScript(
    (cells) => {
      window.Worker = class extends Worker {
        postMessage(question) {
          if (question.kind !== 'move') return super.postMessage(question);
          const data = { kind: 'move', cell: cells[question.position.played], last: true };
          setTimeout(() => this.onmessage?.({ data }));
        }
      };
    },
    names.map((name) => parseCell(rules, name)),
  );
}

export async function resign(player) {
  await player.press('Menu', 'Resign');
  await player.touch(player.page.getByRole('dialog').getByRole('button', { name: 'Resign' }));
  await player.sees('resigned');
}
