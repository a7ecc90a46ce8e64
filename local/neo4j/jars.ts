import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { withLock } from '../lock.ts';
import { howToInstall } from './advice.ts';
import type { Java } from './java.ts';

const NEO4J_VERSION = '2026.01.4';
const GDS_VERSION = '2.26.0';

const dependency = (group: string, artifact: string, version: string): string =>
  `<dependency><groupId>${group}</groupId><artifactId>${artifact}</artifactId><version>${version}</version></dependency>`;

const POM = `<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>memtrail</groupId><artifactId>neo4j</artifactId><version>1</version><packaging>pom</packaging>
  <properties><mdep.prependGroupId>true</mdep.prependGroupId></properties>
  <dependencies>
    ${dependency('org.neo4j', 'neo4j', NEO4J_VERSION)}
    ${dependency('org.neo4j.gds', 'opengds-extension', GDS_VERSION)}
    ${dependency('org.neo4j.gds', 'proc', GDS_VERSION)}
  </dependencies>
</project>
`;

// On Windows `mvn` is a batch file, which only a shell can run. No path or user's text is among its arguments.
const SHELL = process.platform === 'win32';
const REPORT_EVERY_MS = 5_000;

interface Fetch {
  cacheDir: string;
  java: Java;
  env: NodeJS.ProcessEnv;
  progress: (line: string) => void;
  signal?: AbortSignal;
}

/** The folder of Neo4j's and GDS's jars, fetched with Maven on first use. It appears whole or not at all. */
export async function ensureJars(options: Fetch): Promise<string> {
  const { cacheDir, progress, signal } = options;
  const jarsDir = join(cacheDir, `neo4j-${NEO4J_VERSION}-gds-${GDS_VERSION}`);
  if (existsSync(jarsDir)) return jarsDir;
  await withLock(join(cacheDir, 'neo4j.lock'), async () => existsSync(jarsDir) || fetchInto(jarsDir, options), {
    onWait: (holder) => progress(`Waiting for process ${holder}, which is downloading Neo4j`),
    signal,
  });
  return jarsDir;
}

async function fetchInto(jarsDir: string, options: Fetch): Promise<void> {
  const env = mavenEnvironment(options);
  options.progress(`Downloading Neo4j ${NEO4J_VERSION} and GDS ${GDS_VERSION} (160 MB, once) into ${options.cacheDir}`);
  await mkdir(options.cacheDir, { recursive: true });
  const workDir = await mkdtemp(`${jarsDir}.partial-`);
  try {
    await writeFile(join(workDir, 'pom.xml'), POM);
    await runMaven(workDir, { ...options, env });
    // Containers that share a cache cannot see each other's locks, so another may have finished first.
    await rename(join(workDir, 'target', 'dependency'), jarsDir).catch((error: unknown) => {
      if (!existsSync(jarsDir)) throw error;
    });
    options.progress(`Downloaded Neo4j: ${(await readdir(jarsDir)).length} jars`);
  } finally {
    await rm(workDir, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Maven keeps the Java that it is set up with, whose trust store may be what lets it through a proxy. */
function mavenEnvironment({ env, java }: Fetch): NodeJS.ProcessEnv {
  const working = [{ ...env }, { ...env, JAVA_HOME: java.home }].find(
    (candidate) => spawnSync('mvn', ['--version'], { env: candidate, shell: SHELL, stdio: 'ignore' }).status === 0,
  );
  if (working) return working;
  throw new Error(`Maven is needed once, to download Neo4j, and "mvn" does not run.\n${howToInstall('maven')}`);
}

async function runMaven(cwd: string, { env, progress, signal }: Fetch): Promise<void> {
  const maven = spawn('mvn', ['--batch-mode', '--strict-checksums', 'dependency:copy-dependencies'], {
    cwd,
    env,
    signal,
    shell: SHELL,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const errors: string[] = [];
  let files = 0;
  for (const input of [maven.stdout, maven.stderr]) {
    createInterface({ input }).on('line', (line) => {
      if (line.includes('Downloaded from')) files++;
      if (line.includes('[ERROR]')) errors.push(line);
    });
  }
  const reporter = setInterval(() => progress(`Downloading Neo4j: ${files} files so far`), REPORT_EVERY_MS);
  const [code] = await once(maven, 'close').finally(() => clearInterval(reporter));
  if (code === 0) return;
  const advice = 'Check the network, and any proxy or mirror in ~/.m2/settings.xml, then start again.';
  throw new Error([`Maven could not download Neo4j. ${advice}`, ...errors.slice(0, 3)].join('\n'));
}
