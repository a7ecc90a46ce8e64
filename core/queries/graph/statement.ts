/** Runs someone's own Cypher so that it can only read, and only so long and so much. */
import { randomUUID } from 'node:crypto';
import { Neo4jError, type Transaction } from 'neo4j-driver';
import { type Database, isOutOfMemory, query } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import { redact } from '../../reading/screen/index.ts';
import { checkPlan, checkText } from './read-only.ts';
import { isTimeout, openSession } from './sessions.ts';
import { toJson, toParameter } from './values.ts';

const PROCEDURES = query<object, { name: string }>('graph/procedures');
const PLUGIN_FUNCTIONS = query<object, { name: string }>('graph/plugin-functions');
const DROP_PROJECTION = query<{ graph: string }, never>('graph/drop-projection');

const MOST_BYTES = 8 * 1024 * 1024;
const LONGEST_MESSAGE = 2_000;

export interface Statement {
  query: string;
  parameters: object;
  maxRows: number;
  timeoutSeconds: number;
}

export interface StatementResult {
  columns: string[];
  rows: unknown[][];
  truncated: boolean;
  milliseconds: number;
}

/** `onRun` is called once the statement has passed its checks, and before it can have read anything. */
export async function runStatement(db: Database, statement: Statement, onRun: () => void): Promise<StatementResult> {
  const [procedures, functions] = await Promise.all([db.run(PROCEDURES, {}), db.run(PLUGIN_FUNCTIONS, {})]);
  const routines = [...procedures, ...functions].map(({ name }) => name);
  checkText(statement.query, routines);

  const graph = `analyst-${randomUUID()}`;
  const parameters = toParameter({ ...statement.parameters, graph }) as object;
  // A projection is local to one member of a cluster, and only the leader is sure to be reached again to drop it.
  const mayProject = statement.query.includes('graph');
  const defaultAccessMode = mayProject ? 'WRITE' : 'READ';
  const session = await openSession(db, { defaultAccessMode, fetchSize: 100 }, db.exactDriver);
  try {
    // Never committed: closing the session rolls it back.
    const tx = await session.beginTransaction({ timeout: statement.timeoutSeconds * 1000 });
    checkPlan((await tx.run(`CYPHER 25 EXPLAIN\n${statement.query}`, parameters)).summary);
    onRun();
    return await readRows(tx, statement, parameters);
  } catch (error) {
    throw explained(error, statement);
  } finally {
    await session.close();
    if (mayProject && routines.includes('gds.graph.drop')) await db.run(DROP_PROJECTION, { graph });
  }
}

async function readRows(tx: Transaction, statement: Statement, parameters: object): Promise<StatementResult> {
  const started = performance.now();
  const result = tx.run(`CYPHER 25\n${statement.query}`, parameters);
  const rows: unknown[][] = [];
  let bytes = 0;
  let truncated = false;
  for await (const record of result) {
    const row = [...record.values()].map(toJson);
    bytes += Buffer.byteLength(JSON.stringify(row));
    truncated = rows.length === statement.maxRows || bytes > MOST_BYTES;
    if (truncated) break;
    rows.push(row);
  }
  const columns = (await result.keys()) as string[];
  return { columns, rows, truncated, milliseconds: Math.round(performance.now() - started) };
}

/** What Neo4j says against a statement is its author's to read. */
function explained(error: unknown, { timeoutSeconds }: Statement): unknown {
  if (!(error instanceof Neo4jError)) return error;
  if (isTimeout(error)) {
    return new Refusal('LIMIT_EXCEEDED', `The query was stopped at its time limit of ${timeoutSeconds} s.`);
  }
  if (isOutOfMemory(error)) return new Refusal('LIMIT_EXCEEDED', 'The query needs more memory than Neo4j has.');
  if (!/^Neo\.(ClientError|DatabaseError\.Statement)\./.test(error.code)) return error;
  // The statement starts on the second line of what Neo4j was sent.
  const message = error.message.replace(
    /\(line (\d+), (column \d+) \(offset: \d+\)\)/,
    (_, line: string, column: string) => `(line ${Number(line) - 1}, ${column})`,
  );
  return new Refusal('BAD_USER_INPUT', redact(message.slice(0, 20 * LONGEST_MESSAGE)).text.slice(0, LONGEST_MESSAGE));
}
