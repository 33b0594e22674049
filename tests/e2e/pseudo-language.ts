import { readFileSync } from 'node:fs';

const GROWTH = 0.4;
const ACCENTED = { a: 'á', e: 'é', i: 'í', o: 'ö', u: 'ü', A: 'Á', E: 'É', I: 'Í', O: 'Ö', U: 'Ü' };

/** Every word 40% longer and with no plain vowel, in letters that Orbitron has. */
function pseudoText(text) {
  let owed = 0;
  return text.replace(/(\p{L}+)(\P{L}*)/gu, (whole, word, rest) => {
    owed += whole.length * GROWTH;
    const added = word
      .repeat(3)
      .slice(0, Math.max(0, Math.round(owed)))
      .toLowerCase();
    owed -= added.length;
    return (word + added).replace(/[aeiou]/gi, (vowel) => ACCENTED[vowel]) + rest;
  });
}

function pseudoTokens(tokens) {
  if (!Array.isArray(tokens)) return tokens;
  return tokens.map((token) => {
    if (typeof token === 'string') return pseudoText(token);
    const [name, kind, format] = token;
    if (typeof format !== 'object') return token;
    const branches = Object.entries(format).map(([key, branch]) => [key, pseudoTokens(branch)]);
    return [name, kind, Object.fromEntries(branches)];
  });
}

/** The pseudo-language's file, in the place of a German one, so that no build need hold it. */
export function pseudoWordsAt(path) {
  const english = JSON.parse(readFileSync(`dist${path.replace('.de.', '.en.')}`, 'utf8'));
  const pseudo = Object.entries(english).map(([id, tokens]) => [id, pseudoTokens(tokens)]);
  return JSON.stringify(Object.fromEntries(pseudo));
}

export function servePseudoLanguage(site) {
  site.intercept = ({ url }, response) =>
    url.includes('/words.de.') && response.end(pseudoWordsAt(url));
}

/** Changes the language as Settings in another tab would, which leaves the screen as it is. */
export async function switchFromAnotherTab(page, language) {
  await page.evaluate((code) => {
    const key = 'critical-mass:settings';
    const settings = { version: 1, ...JSON.parse(localStorage.getItem(key)), language: code };
    localStorage.setItem(key, JSON.stringify(settings));
    dispatchEvent(new StorageEvent('storage', { key }));
  }, language);
  await page.locator(`html[lang="${language}"]`).waitFor({ state: 'attached' });
}
