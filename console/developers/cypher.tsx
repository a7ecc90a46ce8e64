import { useMutation, useQuery } from '@tanstack/react-query';
import { Play, SearchX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { request } from '../data/index.ts';
import { CypherDocument, CypherExamplesDocument, type CypherQuery } from '../generated/operations.ts';
import { useViewer } from '../session/index.ts';
import {
  Button,
  Card,
  Choice,
  CodeBox,
  count,
  duration,
  Empty,
  Failure,
  Field,
  Form,
  Table,
  useParam,
} from '../ui/index.ts';

const FIRST_QUERY =
  'MATCH (memory:Memory {tenant: $tenant})\nRETURN memory.status AS status, count(*) AS memories\nORDER BY memories DESC';

export function Cypher(): ReactNode {
  const { tenant } = useViewer();
  const [chosen] = useParam('example');
  const [key, setKey] = useState('');
  const examples = useQuery({
    queryKey: ['examples', key],
    queryFn: () => request(CypherExamplesDocument, {}, { key }),
    enabled: key !== '',
    gcTime: 0,
  });
  const all = examples.data?.cypherExamples ?? [];
  const example = all.find(({ name }) => name === chosen);
  const [drafts, setDrafts] = useState<Record<string, string>>({});
  const query = drafts[chosen] ?? example?.query ?? FIRST_QUERY;
  const run = useMutation({
    mutationFn: (typed: string) =>
      request(CypherDocument, { input: { query, parameters: { tenant } } }, { key: typed }),
  });
  return (
    <>
      <Card
        title="Read-only Cypher"
        about={
          example?.description ??
          'It reads the whole database, past every tenant’s permissions, and each query is recorded. $tenant is your tenant’s id.'
        }
        actions={
          <Choice
            param="example"
            label="Example"
            unset={all.length > 0 ? 'Examples' : 'Examples need the key'}
            options={all.map(({ name }) => name)}
          />
        }
      >
        <Form className="stack" onSubmit={(fields) => run.mutate(fields.text('key'))}>
          <Field
            label="Operator’s key"
            hint={
              <>
                It is in <code>~/.memtrail/operator.key</code> on the server. The console does not keep it.
              </>
            }
          >
            <input
              name="key"
              type="password"
              autoComplete="off"
              required
              onBlur={({ target }) => setKey(target.value.trim())}
            />
          </Field>
          <CodeBox
            label="Query"
            rows={10}
            value={query}
            onChange={(text) => setDrafts({ ...drafts, [chosen]: text })}
          />
          <Failure error={run.isIdle ? examples.error : run.error} />
          <div className="row">
            <Button type="submit" tone="primary" icon={Play} busy={run.isPending}>
              Run
            </Button>
          </div>
        </Form>
      </Card>
      {run.data && <Result {...run.data} />}
    </>
  );
}

function Result({ cypher: { columns, rows, truncated, milliseconds } }: CypherQuery): ReactNode {
  return (
    <Card
      title="Result"
      about={`${truncated ? 'The first ' : ''}${count(rows.length, 'row')}, in ${duration(milliseconds)}.`}
      flush
    >
      {rows.length === 0 ? (
        <Empty icon={SearchX} title="No rows" />
      ) : (
        <div className="rows-scroll" tabIndex={0}>
          <Table
            label="Result"
            rows={rows}
            keyOf={(_, index) => index}
            columns={Object.fromEntries(columns.map((name, index) => [name, (row: unknown[]) => cell(row[index])]))}
          />
        </div>
      )}
    </Card>
  );
}

function cell(value: unknown): ReactNode {
  return typeof value === 'object' ? <code>{JSON.stringify(value)}</code> : String(value);
}
