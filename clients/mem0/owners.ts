/** Where mem0's four ids put a memory. The first that is given names its space, and all are kept in its metadata. */

export const KINDS = ['user', 'agent', 'app', 'run'] as const;
export type Kind = (typeof KINDS)[number];

export const IDS = ['user_id', 'agent_id', 'app_id', 'run_id'] as const;
export type Ids = Partial<Record<(typeof IDS)[number], string>>;

const PREFIXED = /^(user|agent|app|run):(.*)$/s;

/** A user's space has the user's own name, unless that could pass for an agent's. */
export function spaceOf(kind: Kind, name: string): string {
  return kind === 'user' && !PREFIXED.test(name) ? name : `${kind}:${name}`;
}

export function ownerOf(space: string): { kind: Kind; name: string } {
  const [, kind = 'user', name = space] = PREFIXED.exec(space) ?? [];
  return { kind: kind as Kind, name };
}

/** Without a run, a day's messages to one agent in one app are a conversation, so a reply is read with its question. */
export function conversationOf({ agent_id, app_id, run_id }: Ids, at: string): string {
  return run_id ?? [at.slice(0, 10), app_id, agent_id].filter(Boolean).join(' ');
}
