import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePages } from '../data/index.ts';
import { ClosedReviewsDocument, type ReviewState } from '../generated/operations.ts';
import { MemoryLink } from '../memories/text.tsx';
import { useSpace } from '../session/index.ts';
import { Actor, Choice, Empty, Paged, State, Table, Time, useParam, words } from '../ui/index.ts';

const OTHER_STATES: ReviewState[] = ['REJECTED', 'WITHDRAWN'];

export function Closed(): ReactNode {
  const [chosen] = useParam('state');
  const state = OTHER_STATES.find((other) => other === chosen) ?? 'APPROVED';
  const pages = usePages(ClosedReviewsDocument, { space: useSpace(), state });
  return (
    <>
      <div className="toolbar">
        <Choice param="state" label="Outcome" unset="Approved" options={OTHER_STATES} />
      </div>
      <div className="card">
        <Paged pages={pages} empty={<Empty icon={Inbox} title={`No review has been ${state.toLowerCase()}`} />}>
          {(reviews) => (
            <Table
              label="Decided reviews"
              rows={reviews}
              keyOf={({ id }) => id}
              columns={{
                Memory: ({ memory }) => <MemoryLink memory={memory} />,
                Question: ({ kind }) => words(kind),
                Outcome: (review) => <State value={review.state} />,
                Note: ({ note }) => note,
                By: ({ decidedBy, decidedByName }) =>
                  decidedBy && <Actor of={{ actor: decidedBy, actorName: decidedByName }} />,
                When: ({ decidedAt }) => <Time at={decidedAt} />,
              }}
            />
          )}
        </Paged>
      </div>
    </>
  );
}
