import { Refusal } from '../core/base/errors.ts';
import type { Memory } from '../core/base/records.ts';
import type { Scope } from '../core/base/scope.ts';
import { recordReading } from '../core/commands/audit/reads.ts';
import type { Core } from '../core/commands/core.ts';
import { confirmPlace, type Servers } from '../core/operations/placement/index.ts';
import type { Tails } from '../core/queries/audit/tail.ts';
import type { Identity } from './identity.ts';
import { createLoaders, type Loaders } from './loaders.ts';
import type { Runtime } from './runtime.ts';

/** What the resolvers of one request, or of one event of a subscription, share. A class, since Apollo's copy of it must not read `scope`. */
export class Context {
  /** That of the caller's tenant. The operator finds a tenant's through `servers`. */
  readonly core: Core;
  readonly servers: Servers;
  readonly identity: Identity;
  readonly loaders: Loaders;
  /** The memories that this request stored, whose text its writer may see. */
  readonly stored = new Set<string>();
  /** Aborted when the client goes away. */
  readonly signal: AbortSignal;

  readonly tails: Tails;
  /** The ids of what the answer shows, and of those memories that a recall's own event has recorded. */
  readonly reads = { memories: new Set<string>(), entities: new Set<string>(), recalled: new Set<string>() };

  constructor(
    { servers, tails }: Pick<Runtime, 'servers' | 'tails'>,
    identity: Identity,
    signal: AbortSignal,
    loaders?: Loaders,
  ) {
    const core = identity.type === 'tenant' ? identity.core : servers.main;
    this.core = core;
    this.servers = servers;
    this.tails = tails.of(core);
    this.identity = { ...identity };
    this.signal = signal;
    this.loaders = loaders ?? createLoaders(core, () => this.scope);
  }

  /** Before any resolver runs. Apollo's copy of the context shares `identity` with this one, and so with the loaders. */
  narrow(choose: (scope: Scope) => Scope): void {
    if (this.identity.type === 'tenant') this.identity.scope = choose(this.identity.scope);
  }

  /** Says that the answer shows some of the memory's content. */
  noteRead(memory: Memory): void {
    if (memory.content) this.reads.memories.add(memory.id);
  }

  /** Where the policy has `audit.reads`, commits what was noted. The answer must not leave unless this succeeds. */
  async recordReads(options: { unlessErased: boolean }): Promise<void> {
    const memories = [...this.reads.memories].filter((id) => !this.reads.recalled.has(id) && !this.stored.has(id));
    const entities = [...this.reads.entities];
    if (memories.length + entities.length > 0 && (await this.loaders.auditsReads.load(this.scope.tenant))) {
      await recordReading(this.core, this.scope, { memories, entities }, options);
    }
  }

  /** Throws if a move of the tenant has overtaken the request, or may be why it found no tenant. */
  async confirmPlace(lostTenant = false): Promise<void> {
    if (this.identity.type === 'tenant') await confirmPlace(this.servers, this.core, this.scope.tenant, lostTenant);
  }

  /** Throws unless the request came with a tenant's credential. */
  get scope(): Scope {
    if (this.identity.type === 'tenant') return this.identity.scope;
    if (this.identity.type === 'unknown') throw this.identity.error;
    throw new Refusal('FORBIDDEN', 'The operator’s key belongs to no tenant. Use a tenant’s key for this.');
  }

  needOperator(): void {
    if (this.identity.type === 'unknown') throw this.identity.error;
    if (this.identity.type !== 'operator') throw new Refusal('FORBIDDEN', 'This needs the operator’s key.');
  }
}
