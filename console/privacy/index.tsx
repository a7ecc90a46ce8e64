/** One person's request: finding all that is held about them, and exporting or erasing it. */
import { useMutation } from '@tanstack/react-query';
import { UserSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { request } from '../data/index.ts';
import { FindPersonDocument, type FindPersonQuery, type PersonInput } from '../generated/operations.ts';
import { Needs } from '../session/index.ts';
import { Button, Empty, Failure, Field, Form, Page } from '../ui/index.ts';
import { type Finding, Findings } from './findings.tsx';

const LISTS = {
  aliases: 'Other names',
  emails: 'Email addresses',
  phones: 'Phone numbers',
  spaces: 'Their own spaces',
};

/** Every page, since what is not listed could not be ticked. */
async function find(person: PersonInput): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (let after: string | null = null; ;) {
    const {
      findPerson: { nodes, pageInfo },
    }: FindPersonQuery = await request(FindPersonDocument, { person, after });
    findings.push(...nodes);
    if (!pageInfo.hasNextPage) return findings;
    after = pageInfo.endCursor;
  }
}

export function PrivacyPage(): ReactNode {
  // Each search is recorded, and who was sought is kept out of the address and the browser's history.
  const search = useMutation({ mutationFn: find });
  return (
    <Page
      title="Privacy requests"
      about="Find all that is held about a person, in every space. Then export it, or erase it."
    >
      <Needs anyOf={['REVIEW']}>
        <Form
          className="stack tight"
          role="search"
          onSubmit={(fields) => {
            const lists = Object.keys(LISTS).map((name) => [
              name,
              fields
                .text(name)
                .split(',')
                .flatMap((item) => item.trim() || []),
            ]);
            search.mutate({ name: fields.text('name'), ...Object.fromEntries(lists) });
          }}
        >
          <div className="stats">
            <Field label="Full name">
              <input name="name" autoComplete="off" required />
            </Field>
            {Object.entries(LISTS).map(([name, label]) => (
              <Field key={name} label={label}>
                <input name={name} autoComplete="off" placeholder="Optional: a, b" />
              </Field>
            ))}
          </div>
          <div className="row">
            <Button type="submit" tone="primary" busy={search.isPending}>
              Search
            </Button>
          </div>
        </Form>
        <Failure error={search.error} />
        {search.data?.length === 0 && <Empty icon={UserSearch} title="Nothing is held about them" />}
        {!!search.data?.length && <Findings key={search.submittedAt} findings={search.data} onErased={search.reset} />}
      </Needs>
    </Page>
  );
}
