import { spawnSync } from 'node:child_process';

export function run(command) {
  return spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;
}

/** Returns whether it worked, which it cannot without apt and the right to use it. */
export function installDebianPackages(names, systems = ['debian']) {
  const asRoot = process.getuid?.() === 0 ? '' : 'sudo -n ';
  const apt = `${asRoot}env DEBIAN_FRONTEND=noninteractive apt-get -qq`;
  const install = `${apt} install -y --no-install-recommends ${names.join(' ')} > /dev/null`;
  return (
    run(`grep -qsE '^ID=(${systems.join('|')})' /etc/os-release`) &&
    run(`${apt} update && ${install}`)
  );
}
