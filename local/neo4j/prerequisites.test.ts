import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { scratchFolders } from '../../testing/scratch.ts';
import { howToInstall } from './advice.ts';
import { ensureJars } from './jars.ts';
import { findJava } from './java.ts';

const folder = scratchFolders();

async function install(home: string, name: string, script: string): Promise<string> {
  await mkdir(join(home, 'bin'), { recursive: true });
  await writeFile(join(home, 'bin', name), `#!/bin/sh\nPATH=/usr/bin:/bin\n${script}\n`, { mode: 0o755 });
  return home;
}

const installJava = (version: string, home = folder()) =>
  install(home, 'java', `printf '    java.home = ${home}\\r\\n    java.specification.version = ${version}\\r\\n' >&2`);

describe('finding Java', () => {
  test('prefers JAVA_HOME to the PATH', async () => {
    const [chosen, other] = [await installJava('21'), await installJava('25')];
    expect(await findJava({ JAVA_HOME: chosen, PATH: join(other, 'bin') }, [])).toMatchObject({
      home: chosen,
      major: 21,
    });
  });

  test('looks past an old or broken default to a newer one beside it', async () => {
    const jvms = folder();
    const newer = await installJava('25', join(jvms, 'temurin-25.jdk', 'Contents', 'Home'));
    const env = { JAVA_HOME: await installJava('17'), PATH: join(await install(folder(), 'java', 'exit 1'), 'bin') };
    expect(await findJava(env, [join(jvms, 'absent'), jvms])).toMatchObject({ home: newer, major: 25 });
  });

  test('says what it found, and how to get the right one', async () => {
    const search = findJava({ JAVA_HOME: await installJava('1.8'), PATH: join(await installJava('23'), 'bin') }, []);
    await expect(search).rejects.toThrow(/21 or 25.*Java 8 in.*Java 23 in.*\nTo get it: [^\n]*21[^\n]*\n.*NEO4J_URI/);
  });

  test.each([
    ['darwin', '', 'brew install openjdk@21', 'brew'],
    ['win32', '', 'winget install', 'scoop'],
    ['linux', 'ID=ubuntu\nID_LIKE=debian\nVERSION_ID="24.04"', 'apt install openjdk-21', 'apt'],
    ['linux', 'ID=debian\nVERSION_ID="12"', 'adoptium.net', 'apt'],
    ['linux', 'ID="rocky"\nID_LIKE="rhel centos fedora"', 'dnf install java-21', 'dnf'],
    ['freebsd', '', 'adoptium.net', 'maven.apache.org'],
  ])('advises what works on %s %j', (platform, release, java, maven) => {
    expect(howToInstall('java', platform, release)).toContain(java);
    expect(howToInstall('maven', platform, release)).toContain(maven);
  });
});

describe('fetching the jars', () => {
  const java = { executable: 'java', home: '/the/java', major: 21 };
  const COPY = 'mkdir -p target/dependency; touch target/dependency/neo4j.jar';

  async function withMaven(script: string, check = 'true') {
    const home = await install(folder(), 'mvn', `[ "$1" = --version ] && { ${check}; exit; }\n${script}`);
    return { cacheDir: folder(), java, env: { PATH: join(home, 'bin') }, progress: () => {} };
  }

  test('happens once for starts that race, and then needs no Maven', async () => {
    const runs = join(folder(), 'runs');
    const options = await withMaven(`echo run >>'${runs}'; sleep 0.3; ${COPY}`);
    const [jarsDir, ...others] = await Promise.all([1, 2, 3].map(() => ensureJars(options)));
    expect(others).toEqual([jarsDir, jarsDir]);
    expect(await readFile(runs, 'utf8')).toBe('run\n');
    expect(await readdir(await ensureJars({ ...options, env: { PATH: folder() } }))).toEqual(['neo4j.jar']);
  });

  test('keeps nothing of a download that fails, and passes on the reason', async () => {
    const options = await withMaven(`${COPY}; echo '[ERROR] Connection reset'; exit 1`);
    await expect(ensureJars(options)).rejects.toThrow(/could not download.*Connection reset/s);
    expect(await readdir(options.cacheDir)).toEqual(['neo4j.lock']);
  });

  test('lends our Java to a Maven that has none', async () => {
    const options = await withMaven(COPY, '[ "$JAVA_HOME" = /the/java ]');
    expect(await readdir(await ensureJars(options))).toEqual(['neo4j.jar']);
  });

  test('says how to get Maven', async () => {
    const options = { cacheDir: folder(), java, env: { PATH: folder() }, progress: () => {} };
    await expect(ensureJars(options)).rejects.toThrow(/Maven is needed.*\nTo get it: .*maven/);
  });
});
