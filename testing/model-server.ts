/* eslint-disable @typescript-eslint/no-explicit-any -- requests are read as they come */
/** A stand-in for OpenAI's chat completions, Anthropic's messages and Gemini's generateContent, on loopback. */
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

export const PROVIDERS = ['openai', 'anthropic', 'google'] as const;
export type ProviderName = (typeof PROVIDERS)[number];

/** A request, brought to one form. */
export interface ModelRequest {
  provider: ProviderName;
  headers: IncomingHttpHeaders;
  body: any;
  stream: boolean;
  instructions: string;
  turns: { role: string; text: string }[];
  /** The JSON schema that the answer is held to. */
  schema: any;
  /** The sources of an extraction; null for any other request. */
  sources: { source: number; text: string; speaker?: string; title?: string }[] | null;
}

/** `breakAfter` streams a text and then cuts the connection. `hang` never answers. */
export type ModelReply =
  | string
  | { status: number; message?: string; retryAfter?: number }
  | { refuse: true }
  | { hang: true }
  | { breakAfter: string };

export interface ModelServer {
  url: string;
  /** Every request so far. */
  requests: ModelRequest[];
  /** Replace it to script the answers. By default it finds no facts, and replies "Noted, with thanks for that news." */
  answer: (request: ModelRequest) => ModelReply | Promise<ModelReply>;
  /** The settings that point a service at this server. */
  env(provider?: ProviderName): NodeJS.ProcessEnv;
  reset(): void;
  close(): Promise<void>;
}

/** What every answer is said to have cost. */
export const TOKENS = { input: 100, output: 7 };

/** An answer to an extraction. Each fact needs only its quote, relation and object. */
export function facts(...stated: object[]): string {
  const plain = { source: 0, subject: 'user', negated: false, phase: 'holds', kind: 'SEMANTIC', confidence: 0.9 };
  return JSON.stringify({ facts: stated.map((fact) => ({ ...plain, from: '', until: '', ...fact })) });
}

const byDefault: ModelServer['answer'] = ({ sources }) => (sources ? facts() : 'Noted, with thanks for that news.');

function textOf(content: any): string {
  return typeof content === 'string' ? content : (content ?? []).map((part: any) => part.text).join('');
}

function read(path: string, body: any): Omit<ModelRequest, 'headers' | 'body' | 'sources'> | null {
  const turns = (messages: any[]) => messages.map(({ role, content }) => ({ role, text: textOf(content) }));
  const stream = Boolean(body.stream);
  if (path === '/v1/chat/completions') {
    const [system, ...rest] = turns(body.messages);
    const schema = body.response_format?.json_schema?.schema;
    return { provider: 'openai', stream, instructions: system?.text ?? '', turns: rest, schema };
  }
  if (path === '/v1/messages') {
    const schema = body.output_config?.format?.schema;
    return { provider: 'anthropic', stream, instructions: textOf(body.system), turns: turns(body.messages), schema };
  }
  if (!/^\/v1beta\/models\/[^/]+:(?:generateContent|streamGenerateContent\?alt=sse)$/.test(path)) return null;
  return {
    provider: 'google',
    stream: path.endsWith('sse'),
    instructions: textOf(body.systemInstruction?.parts),
    turns: turns(
      body.contents.map(({ role, parts }: any) => ({ role: role === 'model' ? 'assistant' : role, content: parts })),
    ),
    schema: body.generationConfig?.responseSchema,
  };
}

/** Each provider's whole answer, and the same as the events of a stream. `text` is null for a refusal. */
const ANSWERS: Record<ProviderName, (text: string | null, pieces: string[]) => { whole: object; events: any[] }> = {
  openai(text, pieces) {
    const head = { id: 'chatcmpl-1', created: 1, model: 'stand-in' };
    const usage = {
      prompt_tokens: TOKENS.input,
      completion_tokens: TOKENS.output,
      total_tokens: TOKENS.input + TOKENS.output,
    };
    const refusal = text === null ? 'I cannot help with that.' : null;
    const chunk = (delta: object, finish_reason: string | null = null) => ({
      ...head,
      object: 'chat.completion.chunk',
      choices: [{ index: 0, delta, finish_reason }],
    });
    const message = { role: 'assistant', content: text, refusal };
    return {
      whole: { ...head, object: 'chat.completion', choices: [{ index: 0, message, finish_reason: 'stop' }], usage },
      events: [
        chunk({ role: 'assistant', content: '', refusal }),
        ...pieces.map((content) => chunk({ content })),
        chunk({}, 'stop'),
        { ...chunk({}), choices: [], usage },
        '[DONE]',
      ],
    };
  },
  anthropic(text, pieces) {
    const head = { id: 'msg_1', type: 'message', role: 'assistant', model: 'stand-in', stop_sequence: null };
    const usage = { input_tokens: TOKENS.input, output_tokens: TOKENS.output };
    const stop_reason = text === null ? 'refusal' : 'end_turn';
    return {
      whole: { ...head, content: [{ type: 'text', text: text ?? 'I would rather' }], stop_reason, usage },
      events: [
        {
          type: 'message_start',
          message: { ...head, content: [], stop_reason: null, usage: { ...usage, output_tokens: 1 } },
        },
        { type: 'content_block_start', index: 0, content_block: { type: 'text', text: '' } },
        ...pieces.map((piece) => ({
          type: 'content_block_delta',
          index: 0,
          delta: { type: 'text_delta', text: piece },
        })),
        { type: 'content_block_stop', index: 0 },
        { type: 'message_delta', delta: { stop_reason, stop_sequence: null }, usage: { output_tokens: TOKENS.output } },
        { type: 'message_stop' },
      ],
    };
  },
  google(text, pieces) {
    const usageMetadata = {
      promptTokenCount: TOKENS.input,
      candidatesTokenCount: TOKENS.output,
      totalTokenCount: TOKENS.input + TOKENS.output,
    };
    const part = (words: string, more = {}) => ({
      candidates: [{ index: 0, content: { role: 'model', parts: [{ text: words }] }, ...more }],
      usageMetadata,
    });
    const blocked = { promptFeedback: { blockReason: 'SAFETY' }, usageMetadata };
    const stop = { finishReason: 'STOP' };
    if (text === null) return { whole: blocked, events: [blocked] };
    return { whole: part(text, stop), events: [...pieces.map((piece) => part(piece)), part('', stop)] };
  },
};

function send(response: ServerResponse, request: ModelRequest, reply: ModelReply): void {
  const asJson = (status: number, body: object) =>
    void response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  if (typeof reply === 'object' && 'hang' in reply) return;
  if (typeof reply === 'object' && 'status' in reply) {
    // Providers do repeat the request and the key in their errors.
    const message = `${reply.message ?? 'Cannot serve'} ${JSON.stringify([request.turns, request.headers])}`;
    const details = [];
    if (reply.retryAfter && request.provider !== 'google') response.setHeader('retry-after', reply.retryAfter);
    else if (reply.retryAfter)
      details.push({ '@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay: `${reply.retryAfter}s` });
    return asJson(reply.status, { type: 'error', error: { type: 'api_error', code: reply.status, message, details } });
  }
  const text = typeof reply === 'string' ? reply : 'breakAfter' in reply ? reply.breakAfter : null;
  const { whole, events } = ANSWERS[request.provider](text, text?.match(/\s*\S+/g) ?? []);
  if (!request.stream) return asJson(200, whole);

  const breaks = typeof reply === 'object' && 'breakAfter' in reply;
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  for (const event of breaks ? events.slice(0, request.provider === 'google' ? -1 : -3) : events) {
    const name = event.type ? `event: ${event.type}\n` : '';
    response.write(`${name}data: ${typeof event === 'string' ? event : JSON.stringify(event)}\n\n`);
  }
  if (breaks) setTimeout(() => response.destroy(), 100);
  else response.end();
}

export async function startModelServer(): Promise<ModelServer> {
  const http = createServer(async (incoming, response) => {
    const body = await json(incoming).catch(() => ({}));
    const parts = read(incoming.url ?? '', body);
    if (!parts) return void response.writeHead(404).end();
    const last = parts.turns.at(-1)?.text ?? '';
    const sources = last.startsWith('{"sources":') ? JSON.parse(last).sources : null;
    const request = { ...parts, headers: incoming.headers, body, sources };
    server.requests.push(request);
    send(response, request, await server.answer(request));
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
  const server: ModelServer = {
    url,
    requests: [],
    answer: byDefault,
    env: (provider = 'openai') => ({
      MEMTRAIL_MODEL: `${provider}:stand-in`,
      MEMTRAIL_MODEL_URL: provider === 'openai' ? `${url}/v1` : url,
    }),
    reset: () => void Object.assign(server, { requests: [], answer: byDefault }),
    async close() {
      http.closeAllConnections();
      await once(http.close(), 'close');
    },
  };
  return server;
}
