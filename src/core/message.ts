// `MessagePlaceholders` is written from the English catalogue by .tools/catalogue.mjs.
export type MessageId = keyof MessagePlaceholders;

/** A list is joined as the language joins one, and a message is worded first. */
export type MessageValue = string | number | Message | readonly (string | Message)[];

/** Words for a player, before any language is chosen. */
export interface Message {
  readonly id: MessageId;
  readonly values?: Readonly<Record<string, MessageValue>>;
}

/** A value for each of the message's placeholders, if it has any. */
export type ValuesFor<Id extends MessageId> = [MessagePlaceholders[Id]] extends [never]
  ? []
  : [values: Readonly<Record<MessagePlaceholders[Id], MessageValue>>];

export function message<Id extends MessageId>(id: Id, ...[values]: ValuesFor<Id>): Message {
  return { id, values };
}
