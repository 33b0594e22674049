import { build, type Rolldown } from 'vite';

/** Bundles a module as one classic script, which shares no chunk with the app. */
export async function scriptOf(entry: string, define: Record<string, string>): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    define,
    build: { write: false, lib: { entry, name: 'script', formats: ['iife'] } },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}
