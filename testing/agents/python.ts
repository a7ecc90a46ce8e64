import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { python } from '../../scripts/test-clients.js';

const PACKAGE = 'clients/python';
const SETTINGS = `${PACKAGE}/pyproject.toml`;
const EXAMPLE = 'examples/langgraph_agent.py';

/** None of the developer's keys or tracing settings reaches these, and nothing is written into the checkout. */
export function pythonTests(service, folder) {
  const home = folder();
  async function run(args, env = {}) {
    const bare = { PATH: process.env.PATH, HOME: home, PYTHONPYCACHEPREFIX: join(python, '../../bytecode'), ...env };
    const {
      stdout,
      stderr,
      code = 0,
    } = await promisify(execFile)(python, ['-m', ...args], { env: bare }).catch((failure) => failure);
    expect(code === 0 ? '' : stdout + stderr).toBe('');
    return stdout;
  }

  test('it passes ruff and mypy', async () => {
    await run(['ruff', 'check', '--no-cache', '--config', SETTINGS, PACKAGE, EXAMPLE]);
    await run(['ruff', 'format', '--no-cache', '--diff', '--config', SETTINGS, PACKAGE, EXAMPLE]);
    const cache = join(python, '../../mypy');
    await run(['mypy', '--config-file', SETTINGS, '--cache-dir', cache, `${PACKAGE}/memtrail`, EXAMPLE]);
  });

  test('its wheel installs, and passes its tests', async () => {
    const [wheels, installed] = [folder(), folder()];
    const offline = ['--no-deps', '--no-index', '--disable-pip-version-check'];
    await run(['pip', 'wheel', ...offline, '--no-build-isolation', '--wheel-dir', wheels, `./${PACKAGE}`]);
    await run(['pip', 'install', ...offline, '--target', installed, join(wheels, readdirSync(wheels)[0])]);
    expect(readdirSync(join(installed, 'memtrail'))).toContain('py.typed');
    const env = {
      PYTHONPATH: installed,
      PYTEST_DISABLE_PLUGIN_AUTOLOAD: '1',
      MEMTRAIL_URL: service.url,
      MEMTRAIL_OPERATOR_KEY: service.operatorKey,
      MEM0_TELEMETRY: 'false',
      LANGSMITH_TRACING: 'false',
    };
    expect(await run(['pytest', '--quiet', `${PACKAGE}/tests`], env)).toMatch(/\d+ passed/);
  }, 400_000);
}
