/** Each way in, driven by the real client or framework. They share this file, and so one server. */
import { describe } from '@jest/globals';
import { useService } from '../service.ts';
import { aiSdkTests } from './ai-sdk.ts';

const service = useService();

describe('the AI SDK', () => aiSdkTests(service));
