import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { useApi } from '../data/index.ts';
import { type MemoryDetailFragment, MemoryDocument } from '../generated/operations.ts';
import { useCan } from '../session/index.ts';
import { Card, Empty, Facts, Link, Loaded, Notice, Page, percent, Time, words } from '../ui/index.ts';
import { Actions } from './actions.tsx';
import { Evidence } from './evidence.tsx';
import { Marks } from './marks.tsx';
import { Provenance } from './provenance.tsx';
import { MemoryLink, MemoryText } from './text.tsx';
import { Readers, Timeline } from './trail.tsx';

export function MemoryPage(): ReactNode {
  const { id = '' } = useParams();
  const query = useApi(MemoryDocument, { id });
  return (
    <Page title="Memory" parent={['/memories', 'Memories']}>
      <Loaded query={query}>
        {({ memory }) =>
          memory ? (
            <Detail key={id} memory={memory} />
          ) : (
            <Empty icon={SearchX} title="There is no such memory">
              It may belong to a space or tenant that your key does not open.
            </Empty>
          )
        }
      </Loaded>
    </Page>
  );
}

function Detail({ memory }: { memory: MemoryDetailFragment }): ReactNode {
  const can = useCan();
  const held = memory.status === 'PENDING' || memory.status === 'QUARANTINED';
  return (
    <>
      <div className="card padded stack">
        <div className="meta">
          <Marks memory={memory} />
        </div>
        <p className={(memory.text?.length ?? 0) > 300 ? undefined : 'statement'}>
          <MemoryText memory={memory} />
        </p>
        {held && (
          <Notice tone="warn">
            It is kept from recall until its <Link to="/reviews">review</Link> is decided.
          </Notice>
        )}
        {memory.supersededBy && (
          <Notice>
            This no longer holds. In its place: <MemoryLink memory={memory.supersededBy} />
          </Notice>
        )}
        <Actions memory={memory} />
      </div>
      <div className="columns">
        <div className="stack">
          <Card title="Source words">
            <Evidence memory={memory} />
          </Card>
          <Provenance memory={memory} />
          {can('AUDIT') && <Timeline id={memory.id} />}
        </div>
        <div className="stack">
          <Details memory={memory} />
          {can('AUDIT') && <Readers id={memory.id} />}
        </div>
      </div>
    </>
  );
}

function Details({ memory }: { memory: MemoryDetailFragment }): ReactNode {
  const { extractor, validFrom, validTo, retainUntil, triples } = memory;
  return (
    <Card title="Details">
      <Facts
        of={{
          Space: memory.space,
          Kind: words(memory.kind),
          Said: <Time at={memory.at} />,
          Learned: <Time at={memory.createdAt} />,
          'True from': validFrom && <Time at={validFrom} day />,
          'True until': validTo && <Time at={validTo} day />,
          'To be erased': retainUntil && <Time at={retainUntil} />,
          Confidence: percent(memory.confidence),
          Importance: percent(memory.importance),
          Impact: `${memory.impact.toFixed(1)}${memory.decayed ? ', decayed' : ''}`,
          Categories: memory.categories.join(', '),
          Rule: <code>{memory.rule}</code>,
          Extractor: extractor && `${extractor.name}, version ${extractor.version}`,
          Triples:
            triples.length > 0 &&
            triples.map(({ subject, relation, object, negated }, index) => (
              <div key={index}>
                {subject}{' '}
                <span className="muted">
                  {negated && 'not '}
                  {relation.replaceAll('_', ' ')}
                </span>{' '}
                {object}
              </div>
            )),
          Version: memory.version,
          Id: <code>{memory.id}</code>,
        }}
      />
    </Card>
  );
}
