/** The words and figures that a run shows on its field. */
export function lettering(run) {
  run.paint();
  const { marks, count } = run.state.world.drawList;
  const labels = marks.slice(0, count).map((it) => ({ ...it, text: it.drawing?.parts[0]?.text }));
  return labels.filter(({ text }) => text);
}
