import { once } from 'node:events';
import { join, resolve } from 'node:path';
import { plural } from '../../../clients/cli/terminal.ts';
import { Refusal } from '../../../core/base/errors.ts';
import type { Snapshot } from '../../../core/operations/graph/snapshot.ts';
import type { OwnNeo4j } from '../../neo4j/index.ts';
import { withCore } from '../../operator.ts';
import { shutdownSignal } from '../../shutdown.ts';
import { isSnapshotFolder, snapshotInto, startSnapshotServer } from '../../snapshot.ts';
import type { Frame } from '../frame.ts';

interface Flags {
  tenant?: string;
  serve: boolean;
  copy: boolean;
  username: string;
  database: string;
}

export function run(frame: Frame<Flags>): Promise<void> {
  const [place = ''] = frame.args;
  const isAddress = /:\/\/|^[\w.-]+:\d+$/.test(place);
  return isAddress ? toAddress(frame, place) : toFolder(frame, resolve(place));
}

async function toAddress(frame: Frame<Flags>, uri: string): Promise<void> {
  const { tenant, copy, username, database } = frame.flags;
  if (!/^(bolt|neo4j)(\+s|\+ssc)?:\/\/[^\s@]+$/i.test(uri)) {
    throw new Refusal(
      'BAD_USER_INPUT',
      'The address must look like bolt://host:7687 or neo4j+s://host, with the password in MEMTRAIL_SNAPSHOT_PASSWORD.',
    );
  }
  if (!copy) throw new Refusal('BAD_USER_INPUT', '--no-copy is for a folder.');
  const password = frame.env.MEMTRAIL_SNAPSHOT_PASSWORD;
  if (!password) throw new Refusal('BAD_USER_INPUT', `Set MEMTRAIL_SNAPSHOT_PASSWORD to the password for ${uri}.`);
  const connection = { uri, username, password, database };
  const snapshot = await withCore(frame, (operator) => snapshotInto(operator, tenant, connection));
  frame.print({ snapshot, uri }, () => `${summaryOf(snapshot)} to ${uri}.`);
}

async function toFolder(frame: Frame<Flags>, dir: string): Promise<void> {
  const { tenant, copy, serve } = frame.flags;
  if (!copy && !serve) throw new Refusal('BAD_USER_INPUT', 'With --no-copy and --no-serve there is nothing to do.');
  if (!copy && !isSnapshotFolder(dir)) throw new Refusal('NOT_FOUND', `${dir} holds no snapshot.`);
  let neo4j: OwnNeo4j | undefined;
  try {
    // The home is closed again before serving begins, so that it is free for `serve` and other commands.
    const snapshot = !copy
      ? null
      : await withCore(frame, async (operator) => {
          await operator.scopeOf(tenant);
          neo4j = await startSnapshotServer(frame, dir);
          return snapshotInto(operator, tenant, neo4j.connection);
        });
    neo4j ??= await startSnapshotServer(frame, dir);
    const stopped = serve && once(shutdownSignal(frame.env), 'abort');
    const { uri } = neo4j.connection;
    const credentials = join(dir, 'connection.json');
    frame.print({ snapshot, uri, credentials }, () => {
      const next = serve
        ? `Serving it at ${uri} until Ctrl-C. The user and password are in ${credentials}.`
        : `Serve it with: memtrail snapshot --no-copy ${dir}`;
      return snapshot ? `${summaryOf(snapshot)} to ${dir}.\n${next}` : next;
    });
    await stopped;
  } finally {
    await neo4j?.stop();
  }
}

function summaryOf({ counts }: Snapshot): string {
  const [memories, entities] = [
    plural(counts.Memory, 'memory', 'memories'),
    plural(counts.Entity, 'entity', 'entities'),
  ];
  return `Copied ${memories} and ${entities} in ${plural(counts.Space, 'space')}`;
}
