import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import type { Connection } from '../../cypher/index.ts';
import { readPrivateJson, writePrivateFile, writePrivateJson } from '../private-files.ts';
import { type Installation, lastWords, startJvm } from './jvm.ts';

const FILE = 'connection.json';
const shape = z.object({ uri: z.url(), username: z.string(), password: z.string(), database: z.string() });

/** How the Neo4j in `dir` was last reached. Undefined before its first start. */
export function readConnection(dir: string): Promise<Connection | undefined> {
  return readPrivateJson(join(dir, FILE), shape);
}

/** The port to ask for again, for the sake of analysts' saved connections; 0 before the first start. */
export async function lastPort(dir: string): Promise<number> {
  const last = await readConnection(dir);
  return last ? Number(new URL(last.uri).port) : 0;
}

/** Records that the Neo4j in `dir` listens on `port`. A new one gets its password here: `first`, or any. */
export async function prepareConnection(
  installation: Installation,
  port: number,
  first: string = randomBytes(24).toString('hex'),
): Promise<Connection> {
  const password = (await readConnection(installation.dir))?.password ?? (await setFirstPassword(installation, first));
  const connection = { uri: `bolt://127.0.0.1:${port}`, username: 'neo4j', password, database: 'neo4j' };
  await writePrivateJson(join(installation.dir, FILE), connection);
  return connection;
}

async function setFirstPassword(installation: Installation, password: string): Promise<string> {
  const { dir } = installation;
  const systemDirs = ['databases', 'transactions'].map((folder) => join(dir, 'data', folder, 'system'));
  if (systemDirs.some((path) => existsSync(path))) {
    throw new Error(
      `${join(dir, FILE)} is missing, and with it the password of the database beside it. Restore it from a backup.`,
    );
  }
  // In an argument file, since any user can read a command line.
  const argumentFile = 'first-password.args';
  await writePrivateFile(join(dir, argumentFile), `org.neo4j.cli.AdminTool dbms set-initial-password ${password}\n`);
  try {
    const jvm = await startJvm(installation, ['-Xmx256m', '-XX:TieredStopAtLevel=1', `@${argumentFile}`]);
    if ((await jvm.exited) === 0) return password;
    throw new Error(`Neo4j's password could not be set.\n${(await lastWords(dir)).replaceAll(password, '…')}`);
  } finally {
    await rm(join(dir, argumentFile));
  }
}
