/** What Memtrail should do, as plainly as it can be said. Every statement is about one word that nothing else has. */

export type Status = 'PENDING' | 'QUARANTINED' | 'ACTIVE' | 'SUPERSEDED' | 'ARCHIVED';

/** A fact, or a document's one passage. One that is erased is taken out of the model. */
export interface Item {
  key: number;
  space: string;
  word: string;
  topic: 'likes' | 'home' | 'health' | 'document';
  status: Status;
  pinned: boolean;
  core: boolean;
  /** Whether an erasure waits for a legal hold to be lifted. */
  doomed: boolean;
  /** Whether a reviewer turned it down, which closes its review even while a hold keeps it. */
  rejected?: boolean;
}

/** A message, or where `conversation` is null a statement or a document. */
export interface Said {
  space: string;
  word: string;
  conversation: string | null;
  /** Null while its extraction is deferred. */
  item: number | null;
  corrected: boolean;
}

export interface Model {
  items: Item[];
  said: Said[];
  /** The spaces that exist, that are under a legal hold, and that have withdrawn consent for health. */
  spaces: Set<string>;
  held: Set<string>;
  refusing: Set<string>;
}

export type Answer = 'OK' | 'CONFLICT' | 'LEGAL_HOLD' | 'NOT_FOUND';

export function emptyModel(): Model {
  return { items: [], said: [], spaces: new Set(), held: new Set(), refusing: new Set() };
}

export function isWithheld(model: Model, item: Item): boolean {
  return item.doomed || (item.topic === 'health' && model.refusing.has(item.space));
}

/** `key` is for the item that it makes, unless it repeats one. */
export function state(
  model: Model,
  key: number,
  topic: Item['topic'],
  said: Pick<Said, 'space' | 'word' | 'conversation'>,
  status: Status = 'ACTIVE',
): Answer {
  const { space, word } = said;
  model.spaces.add(space);
  if (topic === 'health' && model.refusing.has(space)) return 'OK';
  const rivals = model.items.filter((item) => item.space === space && item.topic === topic && !isWithheld(model, item));
  const twin = rivals.find((item) => item.word === word);
  if (twin) twin.status = 'ACTIVE';
  else model.items.push({ key, space, word, topic, status, pinned: false, core: false, doomed: false });
  if (topic === 'home') for (const old of rivals) Object.assign(old, { status: 'SUPERSEDED', core: false });
  model.said.push({ ...said, item: twin?.key ?? key, corrected: false });
  return 'OK';
}

/** Changes an item whose status is among `from`. */
export function move(model: Model, key: number, from: Status[], change: (item: Item) => Answer | void): Answer {
  const item = model.items.find((each) => each.key === key);
  if (!item || isWithheld(model, item) || !from.includes(item.status)) return 'CONFLICT';
  return change(item) ?? 'OK';
}

export function forget(model: Model, key: number): Answer {
  const item = model.items.find((each) => each.key === key);
  if (!item) return 'NOT_FOUND';
  if (model.held.has(item.space)) {
    item.doomed = true;
    return 'LEGAL_HOLD';
  }
  model.items = model.items.filter((each) => each !== item);
  model.said = model.said.filter((said) => said.item !== key);
  return 'OK';
}

/** An item outlives its sources only where another still says what it now says. */
export function forgetSaid(model: Model, matches: (said: Said) => boolean): Answer {
  model.said = model.said.filter((said) => !matches(said));
  for (const { key } of model.items) {
    if (!model.said.some(({ item, corrected }) => item === key && !corrected)) forget(model, key);
  }
  return 'OK';
}

/** What can be seen of memory, in an order that does not depend on how it came about. */
export interface Picture {
  items: string[];
  /** The words that can be read in messages. */
  messages: string[];
  reviews: number;
}

export function describe({
  space,
  word,
  status,
  pinned,
  core,
}: Omit<Item, 'status' | 'key' | 'topic' | 'doomed'> & { status: string }): string {
  return [space, status, status === 'WITHHELD' ? '' : word, pinned && 'pinned', core && 'core']
    .filter(Boolean)
    .join(' ');
}

export function pictureOf(model: Model): Picture {
  const isHeld = ({ status }: Item): boolean => status === 'PENDING' || status === 'QUARANTINED';
  const hidden = new Set(model.items.filter((item) => isHeld(item) || isWithheld(model, item)).map(({ key }) => key));
  return {
    items: model.items
      .map((item) => describe({ ...item, status: isWithheld(model, item) ? 'WITHHELD' : item.status }))
      .sort(),
    messages: model.said
      .filter(({ conversation, item }) => conversation !== null && !hidden.has(item ?? -1))
      .map(({ space, word }) => `${space} ${word}`)
      .sort(),
    reviews: model.items.filter((item) => isHeld(item) && !item.rejected).length,
  };
}
