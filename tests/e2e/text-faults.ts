/** Runs in the page: each text that is cut off, outgrows its control, or lies on another. */
export function layoutFaults() {
  const SLACK = 1.5;
  const scope = [...document.querySelectorAll('dialog[open], [role=dialog]')].at(-1);
  const walker = document.createTreeWalker(scope ?? document.body, NodeFilter.SHOW_TEXT);
  const faults = new Set();
  const shown = [];

  const outside = (line, box, from, to) =>
    line[from] < box[from] - SLACK || line[to] > box[to] + SLACK;

  const ancestorsOf = (element) =>
    element ? [element, ...ancestorsOf(element.parentElement)] : [];

  /** A line's box is taller than its letters. */
  function inkOf({ left, right, top, bottom, height }) {
    return { left, right, top: top + height / 4, bottom: bottom - height / 4 };
  }

  /** Returns whether the line is in sight, and not scrolled away. */
  function checkLine(line, holder, name) {
    let scrollsDown = false;
    let inSight = true;
    for (const element of ancestorsOf(holder)) {
      const { overflowX, overflowY, position, borderTopWidth } = getComputedStyle(element);
      const isFramed = parseFloat(borderTopWidth) > 0;
      scrollsDown ||= overflowY === 'auto';
      const box = element.getBoundingClientRect();
      const across = outside(line, box, 'left', 'right');
      const down = outside(line, box, 'top', 'bottom');
      if (isFramed && (across || (down && !scrollsDown))) faults.add(`${name} outgrows its box`);
      if (across && overflowX !== 'visible') faults.add(`${name} is cut off`);
      if (down && /hidden|clip/.test(overflowY) && !scrollsDown) faults.add(`${name} is cut off`);
      if (overflowY === 'auto' && down) inSight = false;
      if (position === 'fixed' && !element.matches('main')) break;
    }
    if (line.left < -SLACK || line.right > innerWidth + SLACK) faults.add(`${name} is cut off`);
    return inSight;
  }

  while (walker.nextNode()) {
    const text = walker.currentNode;
    const holder = text.parentElement;
    const isVisible = holder.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    // A notice lies over the screen on purpose, as does the bar over a menu that is scrolled.
    if (!isVisible || holder.closest('.notice-bar, [data-solid]')) continue;
    const around = ancestorsOf(holder);
    if (around.some((it) => getComputedStyle(it).clipPath === 'inset(50%)')) continue;
    // A player's name, which can have forty letters, ends in an ellipsis in any language.
    if (holder.closest('.seat-name, .accuracy span, .game-row b')) continue;
    // A menu scrolls under its sticky buttons.
    const layer = around.find((it) => getComputedStyle(it).position === 'sticky');
    const range = new Range();
    for (const { 0: word, index } of text.data.matchAll(/\S+/g)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const name = `"${text.data.slice(0, 30)}"`;
      for (const line of [...range.getClientRects()].map(inkOf)) {
        if (checkLine(line, holder, name)) shown.push({ text, name, layer, ...line });
      }
    }
  }

  for (const [index, a] of shown.entries()) {
    for (const b of shown.slice(index + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (a.text !== b.text && a.layer === b.layer && across > SLACK && down > SLACK)
        faults.add(`${a.name} lies on ${b.name}`);
    }
  }
  return [...faults];
}

/** Runs in the page: all that it shows or tells a screen reader, but for what is marked as foreign. */
export function allTexts() {
  const attributes = ['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt'];
  const elements = [...document.querySelectorAll('.app *')].filter(
    (element) => !element.closest('.app [lang], [translate=no]'),
  );
  const texts = elements.flatMap((element) => [
    ...attributes.map((name) => element.getAttribute(name)),
    ...[...element.childNodes].map((node) => node.nodeType === Node.TEXT_NODE && node.data),
  ]);
  return [document.title, ...texts.filter(Boolean)];
}

/** Run before the page loads: `window.lettering` then collects what is written on any canvas. */
export function watchLettering() {
  const { fillText } = Object.getOwnPropertyDescriptors(CanvasRenderingContext2D.prototype);
  window.lettering = [];
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    window.lettering.push(text);
    fillText.value.call(this, text, ...place);
  };
}
