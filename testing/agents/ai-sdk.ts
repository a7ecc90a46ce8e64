import { beforeEach, expect, test } from '@jest/globals';
import { APICallError, generateText, stepCountIs, streamText, tool, wrapLanguageModel } from 'ai';
import { convertArrayToReadableStream, MockLanguageModelV3 } from 'ai/test';
import { z } from 'zod';
import { memtrailMiddleware } from '../../clients/ai/index.ts';
import { createClient } from '../../clients/sdk/index.ts';

const ENDING = { finishReason: { unified: 'stop' }, usage: { inputTokens: {}, outputTokens: {} }, warnings: [] };

export function aiSdkTests(service) {
  let tenant, client, prompts;
  beforeEach(async () => {
    tenant = await service.tenant();
    client = createClient({ url: service.url, key: tenant.key });
    prompts = [];
  });

  /** A reply is a text, a part, or an error to throw. */
  function modelWith(options, ...replies) {
    const next = ({ prompt }) => {
      prompts.push(prompt);
      const reply = replies.shift() ?? 'Very well.';
      if (reply instanceof Error) throw reply;
      return typeof reply === 'string' ? { type: 'text', text: reply } : reply;
    };
    const model = new MockLanguageModelV3({
      doGenerate: async (call) => ({ ...ENDING, content: [next(call)] }),
      doStream: async (call) => ({
        stream: convertArrayToReadableStream([
          { type: 'text-start', id: '1' },
          ...next(call)
            .text.split(/(?= )/)
            .map((delta) => ({ type: 'text-delta', id: '1', delta })),
          { type: 'text-end', id: '1' },
          { type: 'finish', ...ENDING },
        ]),
      }),
    });
    return wrapLanguageModel({ model, middleware: memtrailMiddleware({ client, space: 'main', ...options }) });
  }
  const said = async () => (await tenant.memories({ verbatim: true })).map(({ text }) => text);

  test('a streamed reply is told what an earlier call said, and its echo goes with the memory', async () => {
    const model = modelWith({}, 'Tell me more about that.', 'You live in Tampere. Enjoy the sauna tonight.');
    await generateText({ model, prompt: 'I live in Tampere.' });
    const result = streamText({ model, system: 'Be kind.', prompt: 'Where do I live?' });
    expect(await result.text).toBe('You live in Tampere. Enjoy the sauna tonight.');
    expect(prompts[1].map(({ role }) => role)).toEqual(['system', 'system', 'user']);
    expect(prompts[1][1].content).toContain('Tampere');

    await tenant.forget({ memories: (await tenant.facts({ contains: 'Tampere' })).map(({ id }) => id) });
    const left = (await said()).join();
    expect([left.includes('sauna'), left.includes('Tampere')]).toEqual([true, false]);
  });

  test("a retry and a tool loop store the user's new message once, and no tool output", async () => {
    const busy = new APICallError({ message: 'busy', statusCode: 503, responseHeaders: { 'retry-after-ms': '1' } });
    const call = { type: 'tool-call', toolCallId: 'c', toolName: 'look', input: '{}' };
    await generateText({
      model: modelWith({ conversation: 'a' }, busy, call, 'The shop opens at nine.'),
      messages: [
        { role: 'user', content: 'I play the harp.' },
        { role: 'assistant', content: 'That is rare.' },
        { role: 'user', content: 'My bicycle is green.' },
      ],
      tools: { look: tool({ inputSchema: z.object({}), execute: async () => 'I live in Oslo.' }) },
      stopWhen: stepCountIs(3),
    });
    expect(prompts).toHaveLength(3);
    expect(await said()).toEqual(['My bicycle is green.', 'The shop opens at nine.']);
  });

  test('a call chooses its space, or no memory at all', async () => {
    const model = modelWith({});
    const ask = (prompt, memtrail) => generateText({ model, prompt, providerOptions: { memtrail } });
    await ask('I live in Tampere.', { space: 'aino' });
    await ask('Where do I live?', { space: 'ben' });
    const position = await tenant.position();
    await ask('Where do I live? I play chess.', { space: 'aino', temporary: true });
    expect(JSON.stringify(prompts.slice(1))).not.toContain('Tampere');
    expect(await tenant.position()).toBe(position);
  });

  test('the model answers though memory fails, and each failure is told', async () => {
    const errors = [];
    const refused = createClient({ url: service.url, key: 'wrong' });
    const model = modelWith({ client: refused, onError: ({ code }) => errors.push(code) });
    expect(await streamText({ model, prompt: 'I live in Tampere.' }).text).toBe('Very well.');
    expect(errors).toEqual(Array(3).fill('UNAUTHENTICATED'));
  });

  test("`observe` takes a tool's result in a user's message for the tool's, and counts messages as given", async () => {
    const { decisions } = await client.session({ space: 'main' }).observe([
      { role: 'system', content: 'Be kind.' },
      { role: 'assistant', content: [{ type: 'tool_use', id: 't', name: 'fetch', input: {} }] },
      { role: 'user', content: [{ type: 'tool_result', tool_use_id: 't', content: 'I live in Oslo.' }] },
      { role: 'user', content: 'I play the harp.' },
    ]);
    expect([...new Set(decisions.map(({ index, action }) => `${index} ${action}`))]).toEqual([
      '2 QUARANTINE',
      '3 SAVE',
    ]);
  });

  test('a tool that the policy names is trusted, and no other', async () => {
    await tenant.mutate('setPolicy', { yaml: 'admission: { trustedTools: [crm] }' }, 'hash');
    const result = (toolName, value) => ({ type: 'tool-result', toolName, output: { type: 'text', value } });
    const content = [result('crm', 'Ana works at Fernwood.'), result('web', 'Ana lives in Oslo.')];
    await client.observe({ space: 'main', messages: [{ role: 'tool', content }] });
    expect(await said()).toEqual(['Ana works at Fernwood.']);
  });
}
