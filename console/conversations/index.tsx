/** A space's conversations, and each one to read or go on with. */
import { MessagesSquare, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePages, usePagesIn } from '../data/index.ts';
import { ForgetDialog } from '../erasure/index.ts';
import { ConversationsDocument, TurnsDocument } from '../generated/operations.ts';
import { MemoryText } from '../memories/text.tsx';
import { useCan, useOneSpace } from '../session/index.ts';
import {
  Empty,
  formatNumber,
  Link,
  Loading,
  Opens,
  OrderChoice,
  Page,
  Paged,
  Table,
  Time,
  useOrder,
  useParam,
  words,
} from '../ui/index.ts';

export function ConversationsPage(): ReactNode {
  const space = useOneSpace();
  const [name] = useParam('name');
  if (space === undefined) return <Loading />;
  return name ? <Conversation space={space} name={name} /> : <Listing space={space} />;
}

function Listing({ space }: { space: string }): ReactNode {
  const pages = usePages(ConversationsDocument, { space, order: useOrder() });
  const empty = (
    <Empty icon={MessagesSquare} title="No conversations yet">
      Begin one in <Link to="/chat">Chat</Link>.
    </Empty>
  );
  return (
    <Page title="Conversations" about="What was said, in its order." actions={<OrderChoice />}>
      <div className="card">
        <Paged pages={pages} empty={empty}>
          {(conversations) => (
            <Table
              label="Conversations"
              rows={conversations}
              keyOf={({ name }) => name}
              columns={{
                Name: ({ name }) => (
                  <Link to="/conversations" params={{ name }}>
                    <bdi>{name}</bdi>
                  </Link>
                ),
                Turns: ({ turnCount }) => formatNumber(turnCount),
                Begun: ({ startedAt }) => <Time at={startedAt} />,
                'Last turn': ({ lastAt }) => <Time at={lastAt} />,
              }}
            />
          )}
        </Paged>
      </div>
    </Page>
  );
}

function Conversation({ space, name }: { space: string; name: string }): ReactNode {
  const can = useCan();
  const pages = usePagesIn(TurnsDocument, { space, name }, ({ conversation }) => conversation?.turns, { keep: false });
  const actions = (
    <>
      {can('WRITE') && (
        <Link className="button primary" to="/chat" params={{ conversation: name }}>
          Resume in Chat
        </Link>
      )}
      {can('REVIEW') && (
        <Link className="button" to="/changes/undo" params={{ space, what: 'conversation', which: name }}>
          Undo
        </Link>
      )}
      <Opens label="Forget" icon={Trash2} tone="caution" hidden={!can('FORGET')}>
        {(close) => (
          <ForgetDialog title="Forget this conversation" target={{ conversation: { space, name } }} onClose={close} />
        )}
      </Opens>
    </>
  );
  return (
    <Page title={name} parent={['/conversations', 'Conversations']} actions={actions}>
      <div className="card">
        <Paged pages={pages} empty={<Empty icon={MessagesSquare} title="It has no turn that you may read" />}>
          {(turns) => (
            <ol className="list" aria-label="Turns">
              {turns.map((turn) => {
                const { speaker, role } = turn.evidence.nodes[0]?.source ?? {};
                return (
                  <li key={turn.id} className="stack tight">
                    <div className="meta">
                      <strong>
                        <bdi>{speaker ?? words(role ?? 'image')}</bdi>
                      </strong>
                      <Link to={`/memories/${turn.id}`}>
                        <Time at={turn.at} />
                      </Link>
                    </div>
                    <MemoryText memory={turn} />
                  </li>
                );
              })}
            </ol>
          )}
        </Paged>
      </div>
    </Page>
  );
}
