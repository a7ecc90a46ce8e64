import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { pathToFileURL } from 'node:url';
import { beforeEach, expect, test } from '@jest/globals';
import { findProject } from '../../clients/hooks/index.ts';

const STRIP_TYPES = pathToFileURL(resolve('scripts/strip-types.js')).href;
const SPACE = 'repo:example.test/team/shop';

/** Each test has a home and a project of its own. The hooks are run as Claude Code runs them: by a shell, with JSON. */
export function hookTests(service, folder) {
  let tenant, home, project, env;
  const git = (...args) => execFileSync('git', args, { cwd: project, env, encoding: 'utf8', stdio: 'pipe' });
  const settingsFile = () => join(project, '.claude/settings.local.json');
  const settings = () => JSON.parse(readFileSync(settingsFile(), 'utf8'));
  const serveAt = (url) => writeFileSync(join(home, '.memtrail/client.json'), JSON.stringify({ url, key: tenant.key }));

  beforeEach(async () => {
    [tenant, home, project] = [await service.tenant(), folder(), folder()];
    env = { PATH: process.env.PATH, HOME: home };
    for (const path of [join(home, '.memtrail'), join(project, '.claude'), join(project, 'src')]) mkdirSync(path);
    serveAt(service.url);
    git('init');
    git('remote', 'add', 'origin', `https://me:${'hunter'}2@example.test/Team/shop.git`);
  });

  function run(command, args, input) {
    const running = promisify(execFile)(command, args, { cwd: join(project, 'src'), env });
    running.child.stdin.end(input);
    return running;
  }
  const memtrail = (...args) =>
    run(process.execPath, ['--import', STRIP_TYPES, resolve('local/bin.ts'), 'hooks', ...args]);

  /** Rejects unless the hook exits with 0. */
  async function fire(event, session, fields = {}) {
    const input = { hook_event_name: event, session_id: session, transcript_path: join(home, session), ...fields };
    const { stdout } = await run('sh', ['-c', settings().hooks[event].at(-1).hooks[0].command], JSON.stringify(input));
    const { hookEventName = event, additionalContext = '' } = stdout ? JSON.parse(stdout).hookSpecificOutput : {};
    expect(hookEventName).toBe(event);
    return additionalContext;
  }
  function transcribe(session, ...entries) {
    for (const [type, content, more] of entries) {
      const entry = { type, uuid: crypto.randomUUID(), message: { role: type, content }, ...more };
      appendFileSync(join(home, session), `${JSON.stringify(entry)}\n`);
    }
  }
  const said = async () => (await tenant.memories({ verbatim: true }, { space: SPACE })).map(({ text }) => text);

  test('a later session is told what the person said, and nothing that only had their role', async () => {
    await memtrail('install');
    expect(await fire('SessionStart', 'a', { source: 'startup' })).toBe('');
    transcribe(
      'a',
      ['user', '<bash-stdout>I live in Oslo.</bash-stdout>'],
      ['user', 'I live in Oslo.', { isCompactSummary: true }],
      [
        'user',
        [{ type: 'text', text: '<system-reminder>I live in Oslo.</system-reminder>I prefer pnpm for installs.' }],
      ],
      [
        'assistant',
        [
          { type: 'text', text: 'Let me look.' },
          { type: 'tool_use', id: 't', name: 'Read', input: {} },
        ],
      ],
      ['user', [{ type: 'tool_result', tool_use_id: 't', content: 'I live in Oslo.' }]],
      ['user', 'I live in Oslo.', { isMeta: true }],
      ['user', 'I live in Oslo.', { isSidechain: true }],
      ['user', 'I live in Oslo.', { origin: { kind: 'task-notification' } }],
    );
    await fire('Stop', 'a', { last_assistant_message: 'The lock file is rebuilt.' });
    expect(await said()).toEqual(['I prefer pnpm for installs.', 'The lock file is rebuilt.']);

    expect(await fire('SessionStart', 'b', { source: 'startup' })).toContain('pnpm');
    expect(await fire('UserPromptSubmit', 'b', { prompt: 'What do I prefer for installs?' })).toContain('pnpm');
    const notes = readdirSync(join(home, '.memtrail/hooks')).map((name) =>
      readFileSync(join(home, '.memtrail/hooks', name)),
    );
    expect(notes.join()).not.toMatch(/pnpm|installs/);
  });

  test('a server that is silent or gone fails no hook, and the turn is stored once it is back', async () => {
    await memtrail('install');
    const silent = createServer((socket) => socket.resume()).listen(0, '127.0.0.1');
    await once(silent, 'listening');
    serveAt(`http://127.0.0.1:${silent.address().port}`);
    expect(await fire('SessionStart', 'a', { source: 'startup' })).toBe('');
    await once(silent.close(), 'close');
    transcribe('a', ['user', 'We deploy on Fridays.'], ['assistant', 'Then the freeze starts on Thursday.']);
    await fire('Stop', 'a');

    serveAt(service.url);
    transcribe('a', ['user', 'The staging host is called birch.']);
    await fire('Stop', 'a');
    expect(await said()).toEqual([
      'We deploy on Fridays.',
      'Then the freeze starts on Thursday.',
      'The staging host is called birch.',
    ]);
  });

  test('installing twice and uninstalling leaves the settings as they were, and no key is ever in them', async () => {
    const own = {
      permissions: { allow: ['Bash(ls)'] },
      hooks: { Stop: [{ hooks: [{ type: 'command', command: 'true' }] }] },
    };
    writeFileSync(settingsFile(), `\uFEFF${JSON.stringify(own)}\r\n`);
    Object.assign(env, { MEMTRAIL_URL: service.url, MEMTRAIL_KEY: tenant.key });
    await memtrail('install', '--space', "it's $HOME");
    await memtrail('install');
    expect(Object.values(settings().hooks).map((groups) => groups.length)).toEqual([2, 1, 1]);
    expect(readFileSync(settingsFile(), 'utf8')).not.toMatch(new RegExp(`${tenant.key}|hunter`));
    expect(git('status', '--porcelain')).toBe('');
    await memtrail('uninstall');
    expect([settings(), existsSync(join(home, '.claude'))]).toEqual([own, false]);

    writeFileSync(settingsFile(), '{ "hooks": ');
    await expect(memtrail('install')).rejects.toThrow('Nothing was changed');
  });

  test('clones of one repository share a space, and two folders without a remote do not', () => {
    git('remote', 'set-url', 'origin', 'git@example.test:team/shop');
    expect(findProject(join(project, 'src'))).toEqual({ root: project, space: SPACE });
    expect(findProject(folder()).space).not.toBe(findProject(folder()).space);
  });
}
