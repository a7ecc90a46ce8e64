/** Shows a picture to a vision model, through the language model's LangChain clients. */
import { type BaseMessage, HumanMessage } from '@langchain/core/messages';
import pLimit from 'p-limit';
import sharp from 'sharp';
import { createBreaker } from '../language/breaker.ts';
import { call } from '../language/call.ts';
import { connect, type Provider } from '../language/providers.ts';
import type { ModelSettings } from '../language/settings.ts';
import type { Meter, Picture } from './types.ts';

export interface Question {
  instructions: string;
  text: string;
  /** The answer is broken off once it is longer than this. */
  mostCharacters: number;
}

/** Answers each question in a call of its own. All of them together have the model's time limit. */
export type Viewer = (picture: Picture, questions: readonly Question[], meter?: Meter) => Promise<string[]>;

/** Providers scale a larger picture down themselves, or refuse it. */
const LONGEST_SIDE = 1568;
const LATE = Symbol('late');

export async function openViewer(settings: ModelSettings, closing: AbortSignal): Promise<Viewer> {
  const provider = await connect(settings);
  const breaker = createBreaker();
  const queue = pLimit(settings.concurrency);
  const failed = (why: string): Error => new Error(`${settings.provider}:${settings.name} failed: ${why}`);

  /** Streams, since providers share no limit on output that would leave a reasoning model room to think. */
  async function ask(showing: Provider, question: Question, over: AbortSignal, meter?: Meter): Promise<string> {
    const late = `No answer in ${settings.timeoutMs / 1000} s.`;
    if (closing.aborted) throw failed('It is closed.');
    if (over.aborted) throw failed(late);
    const report = breaker();
    if (typeof report === 'string') throw failed(`Calls are paused after earlier failures (${report}).`);
    const enough = new AbortController();
    const stop = (): void => enough.abort();
    closing.addEventListener('abort', stop);
    let text = '';
    const { answer, health, waitMs } = await call(showing, settings.timeoutMs, {
      prompt: {
        instructions: question.instructions,
        turns: [{ role: 'user', text: question.text }],
        signal: AbortSignal.any([over, enough.signal]),
      },
      onText(piece) {
        text += piece;
        if (text.length > question.mostCharacters) stop();
      },
    });
    closing.removeEventListener('abort', stop);
    const full = text.length > question.mostCharacters;
    const timedOut = !full && answer.failure !== null && over.reason === LATE;
    report(full ? 'up' : timedOut ? 'timeout' : health, waitMs);
    meter?.(answer.usage);
    if (full || !answer.failure) return text;
    throw failed(timedOut ? late : answer.detail);
  }

  return async (picture, questions, meter) => {
    const showing = withPicture(provider, await blockOf(picture, settings));
    const over = new AbortController();
    const timer = setTimeout(() => over.abort(LATE), settings.timeoutMs);
    const answers = (some: readonly Question[]): Promise<string[]> =>
      Promise.all(some.map((question) => queue(() => ask(showing, question, over.signal, meter))));
    try {
      // One goes ahead, so that an endpoint can keep what it has computed of the picture.
      return [...(await answers(questions.slice(0, 1))), ...(await answers(questions.slice(1)))];
    } finally {
      clearTimeout(timer);
      over.abort();
    }
  };
}

type Block = { type: string } & Record<string, unknown>;

/** Always a JPEG, because llama.cpp reads no WebP. */
async function blockOf({ bytes }: Picture, { provider }: ModelSettings): Promise<Block> {
  const jpeg = await sharp(bytes)
    .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: 'white' })
    .jpeg({ quality: 90 })
    .toBuffer();
  const data = jpeg.toString('base64');
  // Given an `image_url`, LangChain's Gemini client refuses every model whose name it does not know.
  return provider === 'google'
    ? { type: 'image', mimeType: 'image/jpeg', data }
    : { type: 'image_url', image_url: { url: `data:image/jpeg;base64,${data}` } };
}

function withPicture(provider: Provider, picture: Block): Provider {
  const shown = (messages: BaseMessage[]): BaseMessage[] =>
    messages.map((message) =>
      message.type === 'human'
        ? new HumanMessage({ content: [picture, { type: 'text', text: message.text }] })
        : message,
    );
  return {
    ...provider,
    client(signal) {
      const client = provider.client(signal);
      return {
        _generate: (messages, options) => client._generate(shown(messages), options),
        _streamResponseChunks: (messages, options) => client._streamResponseChunks(shown(messages), options),
      };
    },
  };
}
