/** mem0's npm library as a peer: installed on demand into the cache, with telemetry off and Memtrail's embedder. */
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Embedder } from '../../core/models/index.ts';
import type { Message } from '../recall/suite.ts';
import { progress, type Stage } from './stage.ts';

/** `natural` and `compromise` give it its keyword and entity signals. */
const PACKAGES = ['mem0ai@3.3.1', 'better-sqlite3@12', 'compromise@14', 'natural@8', 'pg@8', '@langchain/core@1'];

interface Mem0 {
  add(messages: object[], options: object): Promise<unknown>;
  search(query: string, options: object): Promise<{ results: unknown[] }>;
}

export interface Peer {
  add(messages: readonly Message[]): Promise<unknown>;
  search(query: string): Promise<unknown>;
}

export function openMem0({ cacheDir, home }: Stage, embedder: Embedder): Peer {
  const dir = join(cacheDir, 'bench', 'mem0');
  if (!existsSync(join(dir, 'node_modules', 'mem0ai'))) {
    progress('Installing mem0');
    mkdirSync(dir, { recursive: true });
    writeFileSync(join(dir, 'package.json'), '{"private":true}');
    execFileSync('npm', ['install', '--legacy-peer-deps', ...PACKAGES], {
      cwd: dir,
      stdio: ['ignore', 2, 2],
      shell: process.platform === 'win32',
    });
  }
  Object.assign(process.env, { MEM0_TELEMETRY: 'false', MEM0_DIR: join(home, 'mem0') });
  const { Memory } = createRequire(join(dir, 'package.json'))('mem0ai/oss') as { Memory: new (config: object) => Mem0 };
  const model = {
    embedQuery: async (text: string) => Array.from(await embedder.embedQuery(text)),
    embedDocuments: async (texts: string[]) => (await embedder.embedTexts(texts)).map((vector) => Array.from(vector)),
  };
  const memory = new Memory({
    embedder: { provider: 'langchain', config: { model, embeddingDims: embedder.dimensions } },
    vectorStore: {
      provider: 'memory',
      config: { collectionName: 'bench', dimension: embedder.dimensions, dbPath: join(home, 'mem0.db') },
    },
    // It insists on a language model, which `infer: false` never calls.
    llm: { provider: 'langchain', config: { model: { invoke: () => Promise.reject(new Error('No model')) } } },
    disableHistory: true,
  });
  return {
    add: (messages) =>
      memory.add(
        messages.map(({ speaker, at, text }) => ({
          role: 'user',
          content: `${speaker} (${at.slice(0, 10)}): ${text}`,
        })),
        { userId: 'bench', infer: false },
      ),
    search: (query) => memory.search(query, { filters: { user_id: 'bench' }, topK: 10 }),
  };
}
