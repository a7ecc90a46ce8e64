/** Asking memory a question, and seeing why each answer ranks where it does. */
import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { useShown } from '../data/index.ts';
import { RecallDocument, type RecallInput } from '../generated/operations.ts';
import { useCan, useOneSpace } from '../session/index.ts';
import {
  Button,
  Card,
  Check,
  CopyButton,
  dayStart,
  Empty,
  Field,
  Form,
  Link,
  Loaded,
  Page,
  useSetParams,
} from '../ui/index.ts';
import { RecallItems } from './items.tsx';

const FIELDS = ['q', 'on', 'purpose', 'audience', 'thorough'];

export function RecallPage(): ReactNode {
  const can = useCan();
  const space = useOneSpace();
  const [params] = useSearchParams();
  const setParams = useSetParams();
  const [query = '', on = '', purpose, audience, thorough] = FIELDS.map((name) => params.get(name) || undefined);
  const input: RecallInput = {
    spaces: [space ?? ''],
    query,
    validAt: dayStart(on, 1),
    purpose,
    audience,
    effort: thorough ? 'THOROUGH' : 'FAST',
  };
  const recall = useShown(RecallDocument, { input }, space !== undefined && query !== '');

  function ask(values: Record<string, string>): void {
    if (FIELDS.every((name) => values[name] === (params.get(name) ?? ''))) void recall.refetch();
    else setParams(values);
  }

  return (
    <Page title="Recall" about="Ask as an agent would, and see what it would be given.">
      <Form
        key={space}
        className="stack tight"
        role="search"
        onSubmit={(fields) => ask(Object.fromEntries(FIELDS.map((name) => [name, fields.text(name)])))}
      >
        <div className="toolbar">
          <div className="search">
            <Search aria-hidden />
            <input
              type="search"
              name="q"
              aria-label="Question"
              placeholder="Where does my sister work?"
              defaultValue={query}
              required
            />
          </div>
          <Check name="thorough" defaultChecked={!!thorough}>
            Thorough
          </Check>
          <Button type="submit" tone="primary" busy={recall.isFetching}>
            Recall
          </Button>
        </div>
        <details open={!!(on || purpose || audience)}>
          <summary>Time, purpose and audience</summary>
          <div className="stats">
            <Field label="What was true on">
              <input type="date" name="on" defaultValue={on} />
            </Field>
            <Field label="Purpose" hint="Consent is checked against it.">
              <input name="purpose" defaultValue={purpose} />
            </Field>
            <Field label="Audience" hint="One of the policy’s, which caps sensitivity.">
              <input name="audience" defaultValue={audience} />
            </Field>
          </div>
        </details>
      </Form>
      {query === '' ? (
        <Empty icon={Search} title="Ask a question">
          Recall searches by meaning, by keyword and through the graph. The ledger records what it shows, and not what
          you asked.
        </Empty>
      ) : (
        <Loaded query={recall}>
          {({ recall: found }) => (
            <div className="columns">
              <Card
                title="Best first"
                actions={
                  <>
                    <Link className="small" to="/graph" params={{ q: query }}>
                      In the graph
                    </Link>
                    {found.id && can('AUDIT') && (
                      <Link className="small" to={`/audit/recalls/${found.id}`}>
                        In the ledger
                      </Link>
                    )}
                  </>
                }
              >
                <RecallItems key={found.id} recall={found} />
              </Card>
              <Card title="Context" about="Ready for a prompt." actions={<CopyButton text={found.context} />}>
                <pre className="block" tabIndex={0}>
                  {found.context || 'Empty'}
                </pre>
              </Card>
            </div>
          )}
        </Loaded>
      )}
    </Page>
  );
}
