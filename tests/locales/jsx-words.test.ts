import { readFileSync } from 'node:fs';
import { parseSync, Visitor } from 'vite';
import { expect, test } from 'vitest';
import { SOURCE_FILES } from './source';

// The linter's jsx-no-literals sees neither a condition's branches nor a template in an attribute.
const WORDED = [
  'aria-label',
  'aria-valuetext',
  'title',
  'placeholder',
  'alt',
  'label',
  'legend',
  'note',
  'detail',
];

/** The fixed text that a child or an attribute's value can show. */
function textsOf(node) {
  switch (node?.type) {
    case 'JSXText':
    case 'Literal':
      return typeof node.value === 'string' ? [node.value] : [];
    case 'JSXExpressionContainer':
      return textsOf(node.expression);
    case 'TemplateLiteral':
      return [
        ...node.quasis.map(({ value }) => value.cooked),
        ...node.expressions.flatMap(textsOf),
      ];
    case 'ConditionalExpression':
      return [node.consequent, node.alternate].flatMap(textsOf);
    case 'LogicalExpression':
      return textsOf(node.right);
    case 'BinaryExpression':
      return node.operator === '+' ? [node.left, node.right].flatMap(textsOf) : [];
    default:
      return [];
  }
}

function wordsIn(source) {
  const shown = [];
  new Visitor({
    JSXElement: ({ children }) => shown.push(...children),
    JSXFragment: ({ children }) => shown.push(...children),
    JSXAttribute: ({ name, value }) => WORDED.includes(name.name) && shown.push(value),
  }).visit(parseSync('screen.tsx', source).program);
  return shown.flatMap(textsOf).filter((text) => /\p{L}/u.test(text));
}

test.each([
  '<p>Go</p>',
  '<>{ready && "Go"}</>',
  '<p>{ready ? t("a") : "Go"}</p>',
  '<img class="cat" alt="Go" />',
  '<p aria-label={`Go${cell}`} />',
])('the word in %s is found', (source) => {
  expect(wordsIn(source)).toEqual(['Go']);
});

test('no screen has words written into it', () => {
  const found = SOURCE_FILES.filter((file) => file.endsWith('.tsx')).flatMap((file) =>
    wordsIn(readFileSync(file, 'utf8')).map((words) => `${file}: ${words.trim()}`),
  );
  expect(found).toEqual([]);
});
