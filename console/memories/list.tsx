import { Library, Plus, SearchX, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi, usePages } from '../data/index.ts';
import { MemoriesDocument, MemoryCountDocument } from '../generated/operations.ts';
import { useCan, useSpace } from '../session/index.ts';
import {
  Button,
  count,
  Empty,
  Link,
  Opens,
  OrderChoice,
  Page,
  Paged,
  Time,
  useOrder,
  useParam,
  words,
} from '../ui/index.ts';
import { Filters, useMemoryFilter } from './filters.tsx';
import { Marks } from './marks.tsx';
import { RememberDialog } from './remember.tsx';
import { MemoryLink } from './text.tsx';

export function MemoriesPage(): ReactNode {
  const variables = { space: useSpace(), filter: useMemoryFilter() };
  const [conversation, setConversation] = useParam('conversation');
  const pages = usePages(MemoriesDocument, { ...variables, order: useOrder() });
  const listed = pages.isPlaceholderData ? undefined : pages.data?.nodes.length;
  // Counting reads every match, so it comes after the first page, and only where there are more.
  const counted = useApi(MemoryCountDocument, variables, { enabled: listed !== undefined && pages.hasNextPage });
  const total = pages.hasNextPage ? counted.data?.memories.totalCount : listed;
  const filtered = Object.values(variables.filter).some((value) => value !== undefined);
  const empty = filtered ? (
    <Empty icon={SearchX} title="No memory matches">
      This search looks for the exact words. To search by meaning, use{' '}
      <Link to="/recall" params={{ q: variables.filter.contains ?? '' }}>
        Recall
      </Link>
      .
    </Empty>
  ) : (
    <Empty icon={Library} title="Nothing is remembered yet">
      Say something in <Link to="/chat">Chat</Link>, or run <code>npx memtrail demo</code> for an example.
    </Empty>
  );
  return (
    <Page
      title="Memories"
      about="What was said, word for word, and the facts drawn from it."
      actions={
        <Opens label="Add a memory" icon={Plus} tone="primary" hidden={!useCan()('WRITE')}>
          {(close) => <RememberDialog onClose={close} />}
        </Opens>
      }
    >
      <Filters />
      <div className="card" aria-busy={pages.isPlaceholderData}>
        <div className="caption">
          <span role="status">{total === undefined ? 'Counting…' : count(total, 'memory', 'memories')}</span>
          {conversation && (
            <Button tone="quiet" icon={X} onClick={() => setConversation('')}>
              Conversation: {conversation}
            </Button>
          )}
          <OrderChoice />
        </div>
        <Paged pages={pages} empty={empty}>
          {(memories) => (
            <ul className="list rows" aria-label="Memories">
              {memories.map((memory) => (
                <li key={memory.id}>
                  <MemoryLink memory={memory} />
                  <div className="meta">
                    <Marks memory={memory} quiet />
                    <span>{words(memory.kind)}</span>
                    {!variables.space && <bdi>{memory.space}</bdi>}
                    <Time at={memory.at} />
                  </div>
                </li>
              ))}
            </ul>
          )}
        </Paged>
      </div>
    </Page>
  );
}
