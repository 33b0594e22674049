import type { Diagnosis, ErrorFacts } from '../../platform/diagnosis';
import type { Services } from '../services';
import { DIAGNOSTICS as WORDS } from '../words/diagnostics';

export type ReportLine = readonly [label: string, value: string];

function yesOrNo(answer: boolean | null): string {
  if (answer === null) return WORDS.unknown;
  return answer ? WORDS.yes : WORDS.no;
}

function errorLine({ secondsAgo, kind, summary }: ErrorFacts): string {
  return WORDS.error(secondsAgo, WORDS.errorKinds[kind], summary);
}

export function reportOf(
  { version, build, browser, window, graphics, sound, storage, errors }: Diagnosis,
  { installer, offline, settings }: Services,
): ReportLine[] {
  const { labels } = WORDS;
  const { gpu, contextLost, frameRate, quality } = graphics;
  const { database, localStorage, persisted, bytes } = storage;
  return [
    [labels.version, WORDS.version(version, build)],
    [labels.browser, browser],
    [labels.window, WORDS.window(window.width, window.height, window.ratio)],
    [labels.installed, yesOrNo(installer.isInstalled())],
    [labels.offline, WORDS.offline(offline.ready.get(), offline.updateWaiting.get())],
    [labels.gpu, gpu ?? (contextLost ? WORDS.contextLost : WORDS.noWebGl)],
    [labels.frameRate, frameRate === null ? WORDS.noFrames : WORDS.frameRate(frameRate)],
    [labels.quality, WORDS.quality(quality ?? WORDS.notDrawing, settings.get().quality)],
    [labels.sound, WORDS.sounds[sound]],
    [labels.database, WORDS.databases[database]],
    [labels.localStorage, WORDS.localStorages[localStorage]],
    [labels.persisted, yesOrNo(persisted)],
    [labels.usage, bytes ? WORDS.usage(bytes.used, bytes.allowed) : WORDS.unknown],
    [labels.errors, errors.map((error) => `\n${errorLine(error)}`).join('') || WORDS.none],
  ];
}

export function reportText(report: readonly ReportLine[]): string {
  return report.map(([label, value]) => `${label}: ${value}`).join('\n');
}
