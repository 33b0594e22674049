import type { Plugin } from 'vite';

/**
 * Puts the first screen's styles in the page, after the app's script tag. They then arrive during
 * the round trip that asks for the script, when the network would stand idle.
 */
export function inlineStyles(): Plugin {
  let styles = '';
  return {
    name: 'inline-styles',
    apply: 'build',
    generateBundle(_, bundle) {
      const entry = Object.values(bundle).find((file) => file.type === 'chunk' && file.isEntry);
      const sheets = entry?.type === 'chunk' ? entry.viteMetadata?.importedCss : undefined;
      for (const name of sheets ?? []) {
        const sheet = bundle[name];
        if (sheet.type !== 'asset') continue;
        styles += String(sheet.source).replace(/url\(['"]?\.\//g, '$&assets/');
        // Or else each later chunk would ask for it.
        sheets?.delete(name);
        delete bundle[name];
      }
    },
    transformIndexHtml: (html) => html.replace('</head>', () => `<style>${styles}</style></head>`),
  };
}
