import type { Messages } from '@lingui/core';

export default import.meta.glob<Messages>('./*.po', { eager: true, import: 'default' });
