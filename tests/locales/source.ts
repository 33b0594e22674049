import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const SOURCE_FILES = readdirSync('src', { recursive: true })
  .filter((file) => /(?<!\.d)\.tsx?$/.test(file))
  .map((file) => join('src', file));

/** Whether a file names an id: in full, or in a template such as `level.${level}`. */
export function namerIn(file) {
  const text = readFileSync(file, 'utf8');
  const templates = [...text.matchAll(/`(\w+\.(?:[\w.-]|\$\{[^}]+\})+)`/g)].map(([, template]) => {
    const fixed = template.split(/\$\{[^}]+\}/).map((part) => part.replaceAll('.', '\\.'));
    return new RegExp(`^${fixed.join('[\\w-]+')}$`);
  });
  const inFull = new Set(text.match(/(?<=')[\w.-]+(?=')|(?<=\{\{)[\w.-]+(?=\}\})/g));
  return (id) => inFull.has(id) || templates.some((template) => template.test(id));
}

/** A file and all that loads with it. Types and `import()` load nothing. */
export function loadedWith(entry) {
  const files = new Set([entry]);
  for (const file of files) {
    const imports = readFileSync(file, 'utf8').matchAll(/^import (?!type )[^;]*?'(\.[^']+)';/gm);
    for (const [, path] of imports) {
      const endings = ['.ts', '.tsx', '/index.ts'];
      const found = endings.map((ending) => join(dirname(file), path + ending)).find(existsSync);
      if (found) files.add(found);
    }
  }
  return [...files];
}
