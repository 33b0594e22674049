// Installs the NATS server that the tests of live play start, unless there is one.
import { findNats } from '../tests/live/nats.mjs';
import { installDebianPackages } from './debian.mjs';

if (!findNats()) {
  console.log('Installing nats-server for the tests of live play…');
  installDebianPackages(['nats-server'], ['debian', 'ubuntu']);
}
if (!findNats()) {
  console.error('No nats-server was found or could be installed. Set NATS_SERVER_PATH to one.');
  process.exit(1);
}
