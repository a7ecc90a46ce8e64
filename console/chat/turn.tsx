import type { ReactNode } from 'react';
import type { AnswerFragment } from '../generated/operations.ts';
import { Decisions } from '../memories/decisions.tsx';
import { Words } from '../memories/text.tsx';
import { RecallItems } from '../recall/items.tsx';
import { count, Failure, Notice, words } from '../ui/index.ts';
import type { Turn } from './conversation.ts';

const FIRST_FEW = 3;

interface Props {
  turn: Turn;
  temporary: boolean;
  onRetry(): void;
}

export function TurnView({ turn: { message, image, observed, reply, state }, temporary, onRetry }: Props): ReactNode {
  const outcome: { answer?: AnswerFragment; error?: Error } = typeof state === 'object' ? state : {};
  const { answer, error } = outcome;
  return (
    <article className="turn" aria-busy={state === 'writing'}>
      <div className="stack tight">
        {image && <img className="picture mine" src={image.data} alt={image.caption || 'Sent with the message'} />}
        {message && (
          <p className="bubble mine words" dir="auto">
            <Words text={message} />
          </p>
        )}
        {(reply || state === 'writing') && <Reply text={reply} listed={answer?.modelAnswered === false} />}
        {answer?.modelFailure && answer.modelFailure !== 'NOT_CONFIGURED' && (
          <Notice tone="warn">The language model gave no answer: {words(answer.modelFailure).toLowerCase()}.</Notice>
        )}
        {answer && !answer.observed && !temporary && (
          <Failure error={new Error('This message could not be stored.')} retry={onRetry} />
        )}
        <Failure error={error} retry={onRetry} />
      </div>
      {answer && temporary && <p className="muted small">Nothing was read or kept.</p>}
      {(answer ?? observed) && !temporary && <Account answer={answer} observed={observed} />}
    </article>
  );
}

/** Where no model answered, the reply goes on to list what was recalled, which stands beside it already. */
function Reply({ text, listed }: { text: string; listed: boolean }): ReactNode {
  const [first = '', ...rest] = listed ? text.split('\n') : [text];
  return (
    <div className="bubble words" dir="auto">
      {text ? <Words text={first} /> : <span className="muted">Thinking…</span>}
      {rest.length > 0 && (
        <details>
          <summary>{count(rest.length, 'line')}</summary>
          <Words text={rest.join('\n')} />
        </details>
      )}
    </div>
  );
}

function Account({ answer, observed }: { answer?: AnswerFragment; observed: Turn['observed'] }): ReactNode {
  const decisions = answer?.decisions ?? [];
  const own = observed ?? decisions.filter(({ index }) => index === 0);
  return (
    <div className="card account">
      <section className="stack tight">
        <h2>What was kept</h2>
        <Decisions decisions={[...own, ...decisions.filter(({ index, action }) => index > 0 && action !== 'SAVE')]} />
      </section>
      {answer && <Used recall={answer.recall} />}
    </div>
  );
}

function Used({ recall }: Pick<AnswerFragment, 'recall'>): ReactNode {
  const rest = recall.items.slice(FIRST_FEW);
  return (
    <section className="stack tight">
      <h2>What was used</h2>
      <RecallItems recall={{ ...recall, items: recall.items.slice(0, FIRST_FEW) }} brief />
      {rest.length > 0 && (
        <details>
          <summary>{count(rest.length, 'other memory', 'other memories')}</summary>
          <RecallItems recall={{ ...recall, mode: 'HYBRID', items: rest }} scaleTo={recall.items} brief />
        </details>
      )}
    </section>
  );
}
