import type { JSX } from 'preact';
import { t } from '../../locales/words';
import { hasHoles } from '../../match/fit-board';
import { directionsOf, gridOf } from '../../rules/grid';
import type { RuleSet } from '../../rules/rule-set';
import { Sheet } from '../parts/sheet';
import { Steps } from '../parts/steps';

interface RulesSheetProps {
  readonly rules: RuleSet;
  readonly onClose: () => void;
}

/** How to play, as it is under one rule set. */
export function RulesSheet({ rules, onClose }: RulesSheetProps): JSX.Element {
  const steps = [
    [t('howToPlay.drop.lead'), dropText(rules)],
    [t('howToPlay.fill.lead'), fillText(rules)],
    [t('howToPlay.topple.lead'), t(`rules.topple.${rules.topple}`)],
    ...peculiarities(rules).map((it) => [t(`rules.${it}.lead`), t(`rules.${it}.text`)]),
    [t('howToPlay.look.lead'), t('howToPlay.look.text')],
    [t('howToPlay.win.lead'), winText(rules)],
  ];
  return (
    <Sheet title={t('rules.title')} onClose={onClose}>
      <Steps steps={steps} />
    </Sheet>
  );
}

type Peculiarity = 'hex' | 'wrap' | 'hold' | 'holes' | 'flatHoles';

function peculiarities(rules: RuleSet): Peculiarity[] {
  const variants = (['hex', 'wrap', 'hold'] as const).filter((variant) => rules[variant]);
  if (!hasHoles(rules)) return variants;
  return [...variants, rules.limits === 'edge' ? 'holes' : 'flatHoles'];
}

function dropText(rules: RuleSet): string {
  if (!rules.own) return t('howToPlay.drop.text');
  return t(gridOf(rules).startsWithGrains ? 'rules.own.fromStart' : 'rules.own.afterFirst');
}

function fillText(rules: RuleSet): string {
  if (rules.limits === 'edge') return t('rules.fill.edge');
  return t('rules.fill.flat', { limit: directionsOf(rules) });
}

function winText({ turns, players }: RuleSet): string {
  if (turns === 0) return t('rules.win.knockout');
  return turns % players === 0
    ? t('rules.win.count', { turns: turns / players })
    : t('rules.win.countInAll', { moves: turns });
}
