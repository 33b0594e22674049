import { startSite } from '../e2e/site.mjs';
import { buildRelease } from '../release';

const RUNS = 5;

/** Measures the first release and `site` in turn, so that a host's moods fall on both alike. */
export async function againstRelease(site, measure) {
  const released = await startSite(buildRelease());
  released.intercept = site.intercept;
  const [then, now] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    then.push(await measure(released));
    now.push(await measure(site));
  }
  released.stop();
  return [then, now];
}
