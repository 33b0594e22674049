// Usage: node .tools/check-language.mjs [code ...]. With no code, it checks every language.
import { fileURLToPath } from 'node:url';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import PO from 'pofile';
import { argumentsIn, filesOf, languages, placeholdersIn } from './catalogue.mjs';

/** Forms that only millions or fractions take may be left to `other`. */
const COUNTS = Array.from({ length: 201 }, (_, count) => count);
const PLURAL_TYPES = { plural: 'cardinal', selectordinal: 'ordinal' };

const without = (items, others) => items.filter((item) => !others.includes(item));

function entriesIn(files) {
  return Object.entries(files).flatMap(([file, text]) =>
    PO.parse(text).items.map(({ msgid, msgstr }) => ({ file, id: msgid, text: msgstr[0] ?? '' })),
  );
}

/** A plural with no form but `other` and exact numbers: its words are the same for any count. */
function isInvariant({ kind, format }) {
  return kind === 'plural' && Object.keys(format).every((it) => /^(other|offset|\d+)$/.test(it));
}

function pluralFaults(language, { name, kind, format: { offset = 0, ...forms } }) {
  const rules = new Intl.PluralRules(language, { type: PLURAL_TYPES[kind] });
  const unnamed = COUNTS.filter((count) => count >= offset && !(count in forms));
  const needed = new Set([...unnamed.map((count) => rules.select(count - offset)), 'other']);
  const given = Object.keys(forms).filter((form) => !/^\d/.test(form));
  const strange = without(given, rules.resolvedOptions().pluralCategories);
  return [
    ...without([...needed], given).map((form) => `{${name}} lacks the plural form "${form}"`),
    ...strange.map((form) => `{${name}} has the form "${form}", which this language never takes`),
  ];
}

/** What a translation must repeat: each select's branches, and each number's style. */
function demandsOf(tokens) {
  const demands = argumentsIn(tokens).flatMap(({ name, kind, format }) => {
    if (kind === 'select')
      return Object.keys(format).map((it) => `the branch "${it}" of {${name}}`);
    return kind === 'number' && format ? [`{${name}, number, ${format}}`] : [];
  });
  return [...new Set([...placeholdersIn(tokens).map((name) => `{${name}}`), ...demands])];
}

function messageFaults(language, text, englishText) {
  if (!text.trim()) return ['is empty'];
  let tokens;
  try {
    tokens = compileMessageOrThrow(text);
  } catch (error) {
    return [`is not ICU syntax: ${error.message.split('\n')[0]}`];
  }
  const english = compileMessageOrThrow(englishText);
  const [given, wanted] = [tokens, english].map(demandsOf);
  const mayBeInvariant = (name) =>
    argumentsIn(english).some((it) => it.name === name && isInvariant(it));
  const plurals = argumentsIn(tokens).filter(
    (it) => it.kind in PLURAL_TYPES && !(isInvariant(it) && mayBeInvariant(it.name)),
  );
  return [
    ...without(wanted, given).map((demand) => `lacks ${demand}`),
    ...without(given, wanted).map((demand) => `has ${demand}, which the English lacks`),
    ...plurals.flatMap((plural) => pluralFaults(language, plural)),
  ];
}

/** One line for each fault of a language's files, which are texts by their paths. */
export function faultsOf(language, files = filesOf(language), englishFiles = filesOf('en')) {
  const english = new Map(entriesIn(englishFiles).map((entry) => [entry.id, entry]));
  const seen = new Set();
  function faultsIn({ file, id, text }) {
    const original = english.get(id);
    if (!original) return ['is not in the English catalogue'];
    if (seen.has(id)) return ['is given twice'];
    seen.add(id);
    if (file !== original.file) return [`belongs in ${original.file}`];
    return messageFaults(language, text, original.text);
  }
  const line = ({ file, id }, fault) => `${language}/${file}: ${id} ${fault}`;
  const faults = entriesIn(files).flatMap((it) => faultsIn(it).map((fault) => line(it, fault)));
  const missing = [...english.values()].filter(({ id }) => !seen.has(id));
  return [...faults, ...missing.map((entry) => line(entry, 'is missing'))];
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const asked = process.argv.slice(2);
  for (const language of asked.length > 0 ? asked : languages()) {
    const faults = languages().includes(language)
      ? faultsOf(language)
      : [`there is no folder src/locales/${language}`];
    console.log(faults.join('\n') || `${language}: complete`);
    if (faults.length > 0) process.exitCode = 1;
  }
}
