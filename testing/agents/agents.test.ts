/** Each way in, driven by the real client or framework. They share this file, and so one server. */
import { beforeAll, describe } from '@jest/globals';
import { installTestClients } from '../../scripts/test-clients.js';
import { scratchFolders } from '../scratch.ts';
import { useService } from '../service.ts';
import { aiSdkTests } from './ai-sdk.ts';
import { hookTests } from './hooks.ts';
import { mem0Tests } from './mem0.ts';
import { pythonTests } from './python.ts';
import { relayTests } from './relay.ts';

beforeAll(installTestClients, 600_000);
const service = useService();
const folder = scratchFolders();

describe('the AI SDK', () => aiSdkTests(service));
describe('the Python package', () => pythonTests(service, folder));
describe("mem0's API", () => mem0Tests(service, folder));
describe("Claude Code's hooks", () => hookTests(service, folder));
describe('a Relay client', () => relayTests(service));
