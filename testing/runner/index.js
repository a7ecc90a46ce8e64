// Jest's `testRunner`: runs a file with Jest's own framework, but in the worker's realm and with Node's loader. Jest's
// sandbox would load the server's modules again for every file, at some five seconds each, and slow every use of a global.
// So the files of one worker share their modules, and `jest.mock` and fake timers are not to be had.
import '../../scripts/strip-types.js';
import { createRequire, register } from 'node:module';
import { pathToFileURL } from 'node:url';
import { ModuleMocker } from 'jest-mock';
import { setGlobals } from './globals.js';

register('./globals.js', import.meta.url);
const require = createRequire(import.meta.url);
const circus = require('jest-circus/runner').default;

/** Where Jest's framework keeps a file's timeout and its listeners. */
const TIMEOUT = Symbol.for('TEST_TIMEOUT_SYMBOL');
const LISTENERS = Symbol.for('EVENT_HANDLERS');

export default async function runFile(globalConfig, config, _sandbox, _runtime, path, report) {
  const mocker = new ModuleMocker(globalThis);
  const mocking = ['fn', 'spyOn', 'replaceProperty', 'clearAllMocks', 'resetAllMocks', 'restoreAllMocks'];
  const jest = {
    ...Object.fromEntries(mocking.map((name) => [name, mocker[name].bind(mocker)])),
    setTimeout: (milliseconds) => void (globalThis[TIMEOUT] = milliseconds),
  };
  const runtime = {
    requireInternalModule(framework) {
      delete require.cache[framework];
      return require(framework);
    },
    requireModule: require,
    setGlobalsForRuntime: (globals) => setGlobals({ ...globals, jest }),
    unstable_shouldLoadAsEsm: () => true,
    unstable_importModule: (file) => import(pathToFileURL(file)),
    enterTestCode() {},
    leaveTestCode() {},
  };

  const { env, exitCode } = process;
  const variables = { ...env };
  // Jest's hook for source maps would run for each query, since the driver keeps a stack trace of every one.
  Error.prepareStackTrace = undefined;
  try {
    return await circus(globalConfig, config, { global: globalThis }, runtime, path, report);
  } finally {
    mocker.restoreAllMocks();
    for (const key of [TIMEOUT, LISTENERS]) delete globalThis[key];
    for (const name of Object.keys(env)) if (!(name in variables)) delete env[name];
    Object.assign(process, { env: Object.assign(env, variables), exitCode });
  }
}
