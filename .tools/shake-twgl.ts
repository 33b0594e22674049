import type { Plugin } from 'vite';

/** `const table = {};` and the statements below it that fill it in, alone or in a block. */
const TABLE = /^const (\w+) = \{\};\n((?:\1\[.*\n|\n)+(?<=;\n+)|\{\n(?: .*\n|\n)+\}\n)/gm;

/**
 * twgl fills its tables as it loads, and a bundler keeps such statements, with all that they name.
 * As pure expressions, the tables that nothing reads are left out.
 */
export const shakeTwgl: Plugin = {
  name: 'shake-twgl',
  apply: 'build',
  transform: {
    filter: { id: /twgl-full\.module\.js$/ },
    handler: (code) => ({
      code: code.replace(TABLE, 'const $1 = /* @__PURE__ */ (($1) => {\n$2return $1;\n})({});\n'),
      map: null,
    }),
  },
};
