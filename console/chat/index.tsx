/** Talking with memory, with an account beside each turn of what was kept and what was used. */
import { ArrowUp, EyeOff, MessageSquare, Plus } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Needs, useOneSpace } from '../session/index.ts';
import { Button, Check, Empty, Form, Loaded, Loading, Page, useKept, useParam } from '../ui/index.ts';
import { AttachButton, Attached } from './attachment.tsx';
import { type Attachment, randomName, useConversation } from './conversation.ts';
import { TurnView } from './turn.tsx';
import './chat.css';

const OPENERS = [
  'I live in Porto, and I am allergic to peanuts.',
  'I was diagnosed with asthma last year.',
  'What do you know about me?',
];

export function ChatPage(): ReactNode {
  const space = useOneSpace();
  const [named, setNamed] = useParam('conversation');
  const [asked, setAsked] = useParam('temporary');
  const [temporary, keepTemporary] = useKept('temporary', asked ? true : undefined);
  const [fresh, setFresh] = useState(randomName);
  const conversation = temporary ? null : named || `console-${fresh}`;

  function begin(): void {
    setFresh(randomName());
    setNamed('');
  }

  return (
    <Page
      title="Chat"
      fill
      actions={
        <>
          <Check
            role="switch"
            checked={!!temporary}
            onChange={({ target }) => (keepTemporary(target.checked), setAsked(''))}
          >
            Temporary
          </Check>
          <Button icon={Plus} onClick={begin}>
            New conversation
          </Button>
        </>
      }
    >
      <Needs anyOf={['WRITE']}>
        {space ? (
          <Talk
            key={`${space} ${conversation ?? fresh}`}
            space={space}
            conversation={conversation}
            onSend={() => conversation && setNamed(conversation)}
          />
        ) : (
          <Loading />
        )}
      </Needs>
    </Page>
  );
}

function Talk({
  space,
  conversation,
  onSend,
}: {
  space: string;
  conversation: string | null;
  onSend(): void;
}): ReactNode {
  const { turns, send } = useConversation({ space, conversation });
  const [draft, setDraft] = useState('');
  const [image, setImage] = useState<Attachment | null>(null);
  const log = useRef<HTMLDivElement>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  const last = turns.data?.at(-1);
  const busy = !turns.data || last?.state === 'writing';
  const temporary = conversation === null;

  useEffect(() => {
    if (last) log.current?.lastElementChild?.scrollIntoView({ block: 'nearest' });
  }, [last]);

  function submit(): void {
    if (busy || !(draft.trim() || image)) return;
    send(draft.trim(), image ?? undefined);
    setDraft('');
    setImage(null);
    onSend();
  }

  const welcome = temporary ? (
    <Empty icon={EyeOff} title="A temporary chat">
      No memory is read, and nothing is stored.
    </Empty>
  ) : (
    <div className="welcome">
      <Empty icon={MessageSquare} title={`Talk with the memory of ${space}`}>
        Beside each turn you will see what was saved, held or blocked, and which memories were used.
      </Empty>
      <div className="row">
        {OPENERS.map((opener) => (
          <Button key={opener} onClick={() => (setDraft(opener), box.current?.focus())}>
            {opener}
          </Button>
        ))}
      </div>
    </div>
  );

  return (
    <>
      <div ref={log} className="fills transcript" role="log" aria-label="Conversation" tabIndex={0}>
        <Loaded query={turns}>
          {(all) =>
            all.length === 0
              ? welcome
              : all.map((turn) => (
                  <TurnView
                    key={turn.id}
                    turn={turn}
                    temporary={temporary}
                    onRetry={() => send(turn.message ?? '', turn.image, turn.id)}
                  />
                ))
          }
        </Loaded>
      </div>
      {image && <Attached attachment={image} onChange={setImage} />}
      <Form className="composer" onSubmit={submit}>
        {!temporary && <AttachButton onAttach={setImage} />}
        <textarea
          ref={box}
          rows={1}
          aria-label="Message"
          placeholder={temporary ? 'Say something that will not be kept' : 'Say something'}
          value={draft}
          onChange={({ target }) => setDraft(target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
            event.preventDefault();
            submit();
          }}
        />
        <Button type="submit" tone="primary" icon={ArrowUp} aria-label="Send" busy={busy} />
      </Form>
    </>
  );
}
