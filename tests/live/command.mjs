import { spawn } from 'node:child_process';
import { heard } from './nats.mjs';

/** Runs the built command's server, and resolves once it says where it is. */
export async function startServer(args, env = process.env) {
  const child = spawn('node', ['bin/critical-mass.js', 'serve', ...args.map(String)], { env });
  let errors = '';
  child.stderr.on('data', (data) => (errors += data));
  const said = await heard(child, child.stdout, /http:\S+/).catch(() => {
    throw new Error(`the server did not start: ${errors}`);
  });
  const [url] = /http:\S+/.exec(said);
  return { child, url, port: new URL(url).port, errors: () => errors };
}
