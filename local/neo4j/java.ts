import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { homedir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { howToInstall } from './advice.ts';

export interface Java {
  executable: string;
  home: string;
  major: number;
}

const SUPPORTED = [21, 25];
const EXECUTABLE = process.platform === 'win32' ? 'java.exe' : 'java';
const WINDOWS_VENDORS = ['Eclipse Adoptium', 'Java', 'Microsoft', 'Amazon Corretto', 'Zulu', 'BellSoft'];

/** The first Java that Neo4j supports: in `JAVA_HOME`, on the `PATH`, or in one of `folders`. */
export async function findJava(env: NodeJS.ProcessEnv, folders: string[] = usualFolders(env)): Promise<Java> {
  const unsupported = new Set<string>();
  for (const executable of await candidates(env, folders)) {
    const java = await describe(executable);
    if (java && SUPPORTED.includes(java.major)) return java;
    if (java) unsupported.add(`Java ${java.major} in ${java.home}`);
  }
  const found = unsupported.size > 0 ? `only ${[...unsupported].join(' and ')}` : 'none';
  throw new Error(`Neo4j needs Java 21 or 25, and this machine has ${found}.\n${howToInstall('java')}`);
}

/** Folders that hold one Java installation to a subfolder. */
function usualFolders(env: NodeJS.ProcessEnv): string[] {
  const personal = ['.jdks', '.sdkman/candidates/java', '.asdf/installs/java', '.local/share/mise/installs/java'];
  const system =
    process.platform === 'win32'
      ? WINDOWS_VENDORS.map((vendor) => join(env.ProgramFiles ?? 'C:\\Program Files', vendor))
      : process.platform === 'darwin'
        ? ['/Library/Java/JavaVirtualMachines', join(homedir(), 'Library/Java/JavaVirtualMachines')]
        : ['/usr/lib/jvm', '/usr/lib64/jvm', '/usr/java', '/opt/java', '/opt'];
  const homebrew = ['/opt/homebrew/opt', '/usr/local/opt', '/home/linuxbrew/.linuxbrew/opt'];
  return [...system, ...homebrew, ...personal.map((folder) => join(homedir(), folder))];
}

async function candidates(env: NodeJS.ProcessEnv, folders: string[]): Promise<string[]> {
  const bins = [env.JAVA_HOME && join(env.JAVA_HOME, 'bin'), ...(env.PATH ?? '').split(delimiter)];
  for (const folder of folders) {
    for (const name of (await readdir(folder).catch(() => [])).sort().reverse()) {
      bins.push(join(folder, name, 'bin'), join(folder, name, 'Contents', 'Home', 'bin'));
    }
  }
  const executables = bins.flatMap((bin) => (bin ? [resolve(bin, EXECUTABLE)] : []));
  return [...new Set(executables)].filter((path) => existsSync(path));
}

/** Asks the program itself, since it may be a version manager's shim. Undefined if it does not run. */
async function describe(executable: string): Promise<Java | undefined> {
  const { stderr } = await promisify(execFile)(executable, ['-XshowSettings:properties', '-version'], {
    timeout: 30_000,
    windowsHide: true,
  }).catch(() => ({ stderr: '' }));
  const major = /java\.specification\.version = (?:1\.)?(\d+)/.exec(stderr)?.[1];
  const home = /java\.home = (.+)/.exec(stderr)?.[1];
  return major && home ? { executable, home, major: Number(major) } : undefined;
}
