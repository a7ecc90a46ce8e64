import { CheckCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { usePages } from '../data/index.ts';
import { OpenReviewsDocument, type ReviewKind } from '../generated/operations.ts';
import { useSpace } from '../session/index.ts';
import { Check, Choice, count, Empty, Failure, Paged, useParam } from '../ui/index.ts';
import { ReviewCard } from './card.tsx';
import { DecideDialog } from './dialog.tsx';
import { useDecisions } from './decide.ts';
import { useKeys } from './keys.ts';
import { SteadyList } from './steady-list.tsx';
import { Bulk } from './bulk.tsx';

const KINDS: ReviewKind[] = ['ADMISSION', 'CONFLICT', 'PROMOTION', 'UNDO'];

export function Queue(): ReactNode {
  const [chosenKind] = useParam('kind');
  const pages = usePages(OpenReviewsDocument, { space: useSpace(), kind: KINDS.find((kind) => kind === chosenKind) });
  const decisions = useDecisions();
  const reviews = pages.data?.nodes.filter(({ id }) => !decisions.made.has(id)) ?? [];
  // By id, so that a key never decides a review that has slid under the cursor because someone else decided one.
  const [cursor, setCursor] = useState<string>();
  const [picked, setPicked] = useState<string[]>([]);
  const [asking, setAsking] = useState<{ id: string; approve: boolean }>();
  const index = reviews.findIndex(({ id }) => id === cursor);
  const current = reviews[index];
  const selected = picked.filter((id) => reviews.some((review) => review.id === id));
  const asked = reviews.find(({ id }) => id === asking?.id);

  const toggle = (id: string): void =>
    setPicked(selected.includes(id) ? selected.filter((other) => other !== id) : [...selected, id]);
  const moveTo = (place: number): void => setCursor(reviews[Math.min(Math.max(place, 0), reviews.length - 1)]?.id);

  function decide(id: string, approve: boolean, extra: { note?: string; text?: string } = {}): void {
    const place = reviews.findIndex((review) => review.id === id);
    decisions.decide({ id, approve, expectedVersion: reviews[place]?.memory.version, ...extra }, () => {
      setAsking(undefined);
      if (cursor === id) setCursor((reviews[place + 1] ?? reviews[place - 1])?.id);
    });
  }

  function ask(id: string, approve: boolean): void {
    decisions.action.reset();
    setAsking({ id, approve });
  }

  useKeys({
    j: () => moveTo(index + 1),
    k: () => moveTo(index - 1),
    x: () => current && toggle(current.id),
    a: () => current && decide(current.id, true),
    e: () => current && ask(current.id, true),
    r: () => current && ask(current.id, false),
  });

  return (
    <>
      <div className="toolbar">
        <Choice param="kind" label="Question" unset="Every question" options={KINDS} />
        {reviews.length > 0 && (
          <Check
            checked={selected.length === reviews.length}
            onChange={({ target }) => setPicked(target.checked ? reviews.map(({ id }) => id) : [])}
          >
            {selected.length > 0 ? `${selected.length} selected` : `Select ${count(reviews.length, 'review')}`}
          </Check>
        )}
        <Bulk ids={selected} />
        <p className="keys">
          <kbd>J</kbd> <kbd>K</kbd> move <kbd>A</kbd> approve <kbd>E</kbd> edit <kbd>R</kbd> reject <kbd>X</kbd> select
        </p>
      </div>
      <p className="unseen" role="status">
        {decisions.last}
      </p>
      {!asked && <Failure error={decisions.action.error} />}
      <Paged
        pages={pages}
        empty={
          <Empty icon={CheckCheck} title="Nothing is waiting">
            New reviews appear here as they are opened.
          </Empty>
        }
      >
        {() => (
          <SteadyList items={reviews}>
            {(review) => (
              <ReviewCard
                review={review}
                current={review === current}
                selected={selected.includes(review.id)}
                onEnter={() => setCursor(review.id)}
                onSelect={() => toggle(review.id)}
                onApprove={() => decide(review.id, true)}
                onAsk={(approve) => ask(review.id, approve)}
              />
            )}
          </SteadyList>
        )}
      </Paged>
      {asking && asked && (
        <DecideDialog
          review={asked}
          approve={asking.approve}
          action={decisions.action}
          onDecide={(extra) => decide(asked.id, asking.approve, extra)}
          onClose={() => setAsking(undefined)}
        />
      )}
    </>
  );
}
