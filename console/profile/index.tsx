/** What is currently known in a space, or about one entity in it. */
import { IdCard } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShown } from '../data/index.ts';
import { ProfileDocument } from '../generated/operations.ts';
import { MemoryLink } from '../memories/text.tsx';
import { useOneSpace } from '../session/index.ts';
import { Card, CopyButton, Empty, Form, Link, Loaded, Notice, Page, Time, useParam, Button } from '../ui/index.ts';

/** More than a prompt would take, since a person can scroll. */
const MAX_TOKENS = 8_000;

export function ProfilePage(): ReactNode {
  const space = useOneSpace();
  const [entity, setEntity] = useParam('entity');
  const query = useShown(
    ProfileDocument,
    { input: { space, entity: entity || null, maxTokens: MAX_TOKENS } },
    space !== undefined,
  );
  const text = query.data?.profile.text;
  return (
    <Page
      title="Profile"
      about="The facts that hold now. Each leads to the words that it came from."
      actions={text && <CopyButton text={text}>Copy for a prompt</CopyButton>}
    >
      <Form key={entity} className="toolbar" role="search" onSubmit={(fields) => setEntity(fields.text('entity'))}>
        <input
          type="search"
          name="entity"
          aria-label="Only about"
          placeholder="Only about a person or thing"
          defaultValue={entity}
        />
        <Button type="submit">Show</Button>
      </Form>
      <Loaded query={query}>
        {({ profile: { groups, complete } }) => (
          <>
            {groups.length === 0 && (
              <Empty icon={IdCard} title="No fact is known yet">
                Say something about yourself in <Link to="/chat">Chat</Link>.
              </Empty>
            )}
            {groups.map(({ name, facts }) => (
              <Card key={name} title={name} flush>
                <ul className="list rows">
                  {facts.map((fact) => (
                    <li key={fact.id}>
                      <MemoryLink memory={fact} />
                      <div className="meta">
                        <Time at={fact.at} day />
                      </div>
                    </li>
                  ))}
                </ul>
              </Card>
            ))}
            {!complete && (
              <Notice>
                These matter most. The rest are under{' '}
                <Link to="/memories" params={{ form: 'facts' }}>
                  Memories
                </Link>
                .
              </Notice>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
