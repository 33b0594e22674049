import { trimPunctuation } from './pasted-text';

/** A link, then the first words of the lines after it for as long as each fills its line. */
const LINK_AND_LINES = /#\/g\/\S*(?:[ \t]*\r?\n[> \t]*(?!https?:|#\/g\/)[^\s>]\S*)+/gi;
const LINE_BREAK = /[ \t]*\r?\n[> \t]*/;
const WHOLE_PATH = /^#\/g\/\d+x\d+-[a-z\d-]+\/(?:[a-z]\d+)+$/i;
const UP_TO_LAST_KEY = /^.*[?&;](?:names|cats|levels|id|reply)=./i;
const MOST_LINES = 100;

/**
 * Joins the links that an email has broken over lines. The readers end a link at white space, and
 * so would open such a one short.
 */
export function joinBrokenLinks(text: string): string {
  return text.replace(LINK_AND_LINES, (block: string, start: number) => {
    const pieces = block.split(LINE_BREAK);
    const lastFillsLine = /^[ \t]*(?:\r?\n|$)/.test(text.slice(start + block.length));
    for (let count = Math.min(pieces.length, MOST_LINES); count > 1; count--) {
      const fillsLine = count < pieces.length || lastFillsLine;
      const link = pieces.slice(0, count).join('');
      if (continues(link, link.length - pieces[count - 1].length, fillsLine)) {
        return [link, ...pieces.slice(count)].join('\n');
      }
    }
    return block;
  });
}

/** Whether the part of `link` from `seam` on can only be the link's own end. */
function continues(link: string, seam: number, fillsLine: boolean): boolean {
  const detailsEnd = UP_TO_LAST_KEY.exec(link)?.[0].length ?? 0;
  const hasMoreMoves = fillsLine && WHOLE_PATH.test(trimPunctuation(link));
  return detailsEnd > seam || (hasMoreMoves && trimPunctuation(link).length > seam);
}
