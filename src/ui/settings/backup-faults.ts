import { type BadInput, shorten } from '../../core/bad-input';
import { t } from '../../locales/words';
import { BadData, type DataFault } from '../../profile/bad-data';
import { faultKindOf } from '../../profile/storage-fault';
import { BadGame } from '../../rules/faults';

export function whyNotExported(error: unknown): string {
  if (error instanceof BadData && error.fault.code === 'tooLarge') {
    return t('notExported.tooLarge', error.fault);
  }
  return t(`notExported.${faultKindOf(error)}`);
}

export function whyNotImported(error: unknown): string {
  return error instanceof BadData ? inFile(error.fault) : t(`notImported.${faultKindOf(error)}`);
}

function inFile(fault: DataFault): string {
  switch (fault.code) {
    case 'tooLarge':
      return t('notImported.tooLarge', fault);
    case 'tooNew':
      return t('notImported.tooNew', fault);
    case 'damaged': {
      const { what, field } = fault;
      if (field === null) return t('notImported.damaged', { what });
      return t('notImported.badField', { what, field: shorten(field) });
    }
    case 'inGame':
      return inGame(fault.number, fault.cause);
    default:
      return t(`notImported.${fault.code}`);
  }
}

/** A link's faults are worded apart, since they tell the player to ask a friend. */
function inGame(number: number, cause: BadInput): string {
  if (cause instanceof BadGame) {
    const { values } = cause as BadGame;
    if (!('move' in values)) return t('notImported.game.badRules', { number });
    return t('notImported.game.badMove', { number, move: values.move, name: shorten(values.name) });
  }
  const fault = cause instanceof BadData ? cause.fault : null;
  if (fault?.code === 'tooNew') return t('notImported.game.tooNew', { number });
  if (fault?.code === 'damaged' && fault.field !== null) {
    return t('notImported.game.badField', { number, field: shorten(fault.field) });
  }
  return t('notImported.game.damaged', { number });
}
