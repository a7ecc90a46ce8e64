import { ThumbsDown, ThumbsUp } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { useAction } from '../data/index.ts';
import { GiveFeedbackDocument, type RecalledFragment } from '../generated/operations.ts';
import { MemoryLink, Words } from '../memories/text.tsx';
import { useCan } from '../session/index.ts';
import { Badge, Button, Failure, Link, Notice, State, Time } from '../ui/index.ts';
import './recall.css';

type Item = RecalledFragment['items'][number];

const STEP_LENGTH = 48;

interface Props {
  recall: RecalledFragment;
  /** Shows the parts of a score on request only. */
  brief?: boolean;
  /** The whole recall's items, where these are some of them. */
  scaleTo?: Item[];
}

/** What a recall found, best first, each with the parts of its score. */
export function RecallItems({ recall, brief, scaleTo = recall.items }: Props): ReactNode {
  const { id, mode, items } = recall;
  const widest = Math.max(
    ...scaleTo.map(({ breakdown }) => breakdown.reduce((sum, { value }) => sum + Math.max(value, 0), 0)),
  );
  if (mode === 'NONE') return <Notice tone="warn">No memory could be read.</Notice>;
  return (
    <>
      {mode === 'FALLBACK' && <Notice tone="warn">A stage of the search failed, and the rest answered.</Notice>}
      {items.length === 0 && <p className="muted">Nothing bears on this.</p>}
      <ol className="hits" aria-label="Recalled memories">
        {items.map((item) => (
          <li key={item.memory.id}>
            <MemoryLink memory={item.memory} />
            {brief ? (
              <details>
                <summary aria-label={`Score ${item.score.toFixed(2)}, and its parts`}>
                  <Bar item={item} widest={widest} />
                </summary>
                <Parts item={item} />
              </details>
            ) : (
              <>
                <div className="row nowrap">
                  <div className="meta">
                    <Badge tone={item.memory.verbatim ? 'neutral' : 'accent'}>
                      {item.memory.verbatim ? 'Verbatim' : 'Fact'}
                    </Badge>
                    {item.memory.status !== 'ACTIVE' && <State value={item.memory.status} />}
                    <Time at={item.memory.at} day />
                  </div>
                  <Bar item={item} widest={widest} />
                  {id && <Feedback recall={id} memory={item.memory.id} />}
                </div>
                <Parts item={item} />
              </>
            )}
          </li>
        ))}
      </ol>
    </>
  );
}

function Bar({ item: { score, breakdown }, widest }: { item: Item; widest: number }): ReactNode {
  return (
    <span className="score">
      <span aria-hidden>
        {breakdown
          .filter(({ value }) => value > 0)
          .map(({ signal, value }) => (
            <i key={signal} data-signal={signal} style={{ width: `${(100 * value) / widest}%` }} />
          ))}
      </span>
      {score.toFixed(2)}
    </span>
  );
}

function Parts({ item: { breakdown, path, memory } }: { item: Item }): ReactNode {
  const steps = path.filter(({ id }) => id !== memory.id);
  return (
    <>
      <p className="meta parts">
        {breakdown
          .filter(({ value }) => Math.abs(value) >= 0.005)
          .map(({ signal, value }) => (
            <span key={signal} data-signal={signal}>
              {signal} {value.toFixed(2)}
            </span>
          ))}
      </p>
      {steps.length > 0 && (
        <p className="muted small">
          Reached through{' '}
          {steps.map((step, index) => (
            <Fragment key={index}>
              {index > 0 && ' → '}
              {step.__typename === 'Entity' ? (
                <strong>{step.name}</strong>
              ) : (
                <Link className="plain" to={`/memories/${step.id}`}>
                  “<Words text={step.text ?? '…'} length={STEP_LENGTH} />”
                </Link>
              )}
            </Fragment>
          ))}
        </p>
      )}
    </>
  );
}

function Feedback({ recall, memory }: { recall: string; memory: string }): ReactNode {
  const give = useAction(GiveFeedbackDocument);
  const said = give.isSuccess ? give.variables.input.helpful : undefined;
  if (!useCan()('WRITE')) return null;
  return (
    <>
      {[true, false].map((helpful) => (
        <Button
          key={String(helpful)}
          tone="quiet"
          icon={helpful ? ThumbsUp : ThumbsDown}
          aria-label={helpful ? 'Helpful' : 'Not helpful'}
          aria-pressed={said === helpful}
          onClick={() => give.mutate({ input: { recall, memory, helpful } })}
        />
      ))}
      <Failure error={give.error} />
    </>
  );
}
