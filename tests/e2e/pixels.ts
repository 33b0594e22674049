/** The brightest channel that the canvas shows in the middle of a cell. */
export async function brightnessAt(player, cell) {
  return player.page.evaluate(
    async ({ x, y }) => {
      dispatchEvent(new Event('pointermove'));
      // Pixels can be read only in the task that drew them, and this callback follows the app's.
      await new Promise(requestAnimationFrame);
      const copy = new OffscreenCanvas(innerWidth, innerHeight).getContext('2d');
      copy.drawImage(document.querySelector('canvas'), 0, 0, innerWidth, innerHeight);
      return Math.max(
        ...copy.getImageData(x - 12, y - 12, 24, 24).data.filter((_, index) => index % 4 < 3),
      );
    },
    await player.centreOf(player.cell(cell)),
  );
}
