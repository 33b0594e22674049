/**
 * WCAG 2.3.1, on the canvas's own pixels: a place flashes too much if its luminance, or its
 * saturated red, swings more than six times in a second. Such places may cover a quarter of any
 * 341×256 field at most. Returns the largest share that they do cover.
 */
export function worstFlashingShare({ seconds, strobe }) {
  const [HERTZ, STEP] = [30, 4];
  const canvas = document.querySelector('canvas');
  const [cols, rows] = [innerWidth, innerHeight].map((side) => Math.floor(side / STEP));
  const copy = new OffscreenCanvas(cols, rows).getContext('2d', { willReadFrequently: true });
  // WCAG exempts patterns finer than a tenth of a degree, which is about one STEP.
  copy.imageSmoothingQuality = 'high';
  const linear = Array.from({ length: 256 }, (_, value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
  const newTrack = () => ({ extreme: null, direction: 0, swings: [] });
  const places = Array.from({ length: cols * rows }, () => [newTrack(), newTrack()]);

  function follow(track, value, threshold, frame) {
    const change = value - (track.extreme ??= value);
    if (change * track.direction > 0) track.extreme = value;
    else if (Math.abs(change) >= threshold) {
      Object.assign(track, { extreme: value, direction: Math.sign(change) });
      track.swings.push(frame);
    }
    return track.swings.at(-7) > frame - HERTZ;
  }

  let worst = 0;
  for (let frame = 0; frame < seconds * HERTZ; frame++) {
    window.crank(1 / HERTZ);
    copy.drawImage(canvas, 0, 0, cols, rows);
    copy.fillStyle = '#fff';
    if (strobe && frame % 6 < 3) copy.fillRect(0, 0, cols, rows);
    const { data } = copy.getImageData(0, 0, cols, rows);
    const flashingByRow = Array(rows).fill(0);
    places.forEach(([light, redness], place) => {
      const [red, green, blue] = [0, 1, 2].map((channel) => linear[data[place * 4 + channel]]);
      const saturated = red / (red + green + blue) >= 0.8 ? (red - green - blue) * 320 : 0;
      const flashes = follow(light, 0.2126 * red + 0.7152 * green + 0.0722 * blue, 0.1, frame);
      if (follow(redness, saturated, 20, frame) || flashes)
        flashingByRow[Math.floor(place / cols)]++;
    });
    // Counting the window's whole width, which is more than the field's, errs on the safe side.
    for (let top = 0; top < rows; top++) {
      const area = flashingByRow.slice(top, top + 256 / STEP).reduce((sum, count) => sum + count);
      worst = Math.max(worst, (area * STEP * STEP) / (341 * 256));
    }
  }
  return worst;
}
