import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

/** Allows the page's own files, and of inline code only what the build has written. */
function sourcesOf(html: string, tag: 'script' | 'style'): string {
  const inline = [...html.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, 'gs'))];
  const hashes = inline.map(([, code]) => createHash('sha256').update(code).digest('base64'));
  return ["'self'", ...hashes.map((hash) => `'sha256-${hash}'`)].join(' ');
}

function policyFor(html: string, liveSocket: string): string {
  return [
    "default-src 'none'",
    `script-src ${sourcesOf(html, 'script')}`,
    `style-src ${sourcesOf(html, 'style')}`,
    "img-src 'self'",
    "font-src 'self'",
    "manifest-src 'self'",
    `connect-src 'self' ${liveSocket}`.trim(),
    "worker-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** In the page itself, since static hosts send no such header. The dev server's styles break it. */
export function contentSecurityPolicy(liveSocket: string): Plugin {
  return {
    name: 'content-security-policy',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler: (html) =>
        html.replace(
          '<title>',
          `<meta http-equiv="Content-Security-Policy" content="${policyFor(html, liveSocket)}" />\n$&`,
        ),
    },
  };
}
