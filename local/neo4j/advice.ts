import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';

type Program = 'java' | 'maven';

const DOWNLOAD = {
  java: 'install Temurin 21 from https://adoptium.net/installation',
  maven: 'install it from https://maven.apache.org/install.html',
};

/** By platform or Linux distribution. Whoever lacks Java lacks Maven too, so one command brings both where it can. */
const INSTALL: Record<string, Record<Program, string>> = {
  darwin: { java: 'brew install openjdk@21 maven', maven: 'brew install maven' },
  win32: { java: 'winget install EclipseAdoptium.Temurin.21.JRE', maven: 'scoop install maven' },
  'debian 11': { java: DOWNLOAD.java, maven: 'sudo apt install maven' },
  'debian 12': { java: DOWNLOAD.java, maven: 'sudo apt install maven' },
  debian: { java: 'sudo apt install openjdk-21-jre-headless maven', maven: 'sudo apt install maven' },
  fedora: { java: 'sudo dnf install java-21-openjdk-headless maven', maven: 'sudo dnf install maven' },
  arch: { java: 'sudo pacman -S jdk21-openjdk maven', maven: 'sudo pacman -S maven' },
  suse: { java: 'sudo zypper install java-21-openjdk-headless maven', maven: 'sudo zypper install maven' },
};

const OS_RELEASE = '/etc/os-release';

/** How to get a missing program on this system, and how to do without it. */
export function howToInstall(
  program: Program,
  platform: string = process.platform,
  release = existsSync(OS_RELEASE) ? readFileSync(OS_RELEASE, 'utf8') : '',
): string {
  const { ID = '', VERSION_ID = '', ID_LIKE = '' } = parseEnv(release) as Record<string, string | undefined>;
  const names = [platform, `${ID} ${VERSION_ID}`, ID, ...ID_LIKE.split(' ')];
  const how = names.map((name) => INSTALL[name]).find(Boolean) ?? DOWNLOAD;
  return `To get it: ${how[program]}\nOr set NEO4J_URI to a Neo4j with GDS that you already run.`;
}
