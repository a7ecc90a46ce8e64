/** What a chat is asked, and what it answers. */
import type { Role } from '../../base/vocabulary.ts';
import type { Message } from '../../commands/capture/arrival.ts';
import { NO_RECALL, type Recall, type RecallRequest } from '../../commands/recall/recall.ts';
import type { ModelFailure } from '../../models/language/index.ts';
import type { Decision } from '../../rules/capture/decision.ts';

export interface ChatRequest
  extends
    Pick<RecallRequest, 'limit' | 'maxTokens' | 'effort' | 'at' | 'purpose' | 'audience' | 'temporary'>,
    Pick<Message, 'speaker' | 'externalId' | 'metadata'> {
  space?: string | null;
  conversation?: string | null;
  message: string;
  instructions?: string | null;
  history?: readonly { role: Role; text: string }[] | null;
  defer?: boolean;
  compress?: boolean;
}

export const FAILURES = {
  timeout: 'TIMEOUT',
  'rate-limited': 'RATE_LIMITED',
  refused: 'REFUSED',
  malformed: 'MALFORMED',
  unavailable: 'UNAVAILABLE',
} as const satisfies Record<ModelFailure, string>;

export interface Chat {
  message: string | null;
  reply: string;
  modelAnswered: boolean;
  modelFailure: (typeof FAILURES)[ModelFailure] | 'NOT_CONFIGURED' | null;
  recall: Recall;
  context: string;
  tokensSaved: number;
  observed: boolean;
  decisions: Decision[];
}

export interface Listener {
  /** Aborted when the caller goes away. */
  signal?: AbortSignal;
  onText?: (piece: string) => void;
}

/** The answer to a caller whose credential cannot be checked, and on whom the model is therefore not spent. */
export const UNVERIFIED: Chat = {
  message: null,
  reply: 'Memory is unavailable, so I cannot answer, and this message was not stored. Send it again shortly.',
  modelAnswered: false,
  modelFailure: 'UNAVAILABLE',
  recall: NO_RECALL,
  context: '',
  tokensSaved: 0,
  observed: false,
  decisions: [],
};
