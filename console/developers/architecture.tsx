import { Fragment, type ReactNode } from 'react';
import { Card, Link } from '../ui/index.ts';

type Part = [name: string, about: string, to?: string];

const LAYERS: { name: string; parts: Part[]; onward?: string }[] = [
  {
    name: 'Clients',
    parts: [
      ['SDK and commands', 'For applications and terminals'],
      ['MCP and LangChain', 'For agents'],
      ['This console', 'For reviewers and admins'],
    ],
    onward: 'GraphQL over HTTP and WebSocket, with a key that names the tenant',
  },
  {
    name: 'Core',
    parts: [
      ['Capture', 'Turns messages and documents into memories', '/chat'],
      ['Recall', 'Finds what bears on a question', '/recall'],
      ['Governance', 'Policy, reviews, consent and erasure', '/reviews'],
      ['Workers', 'Propose commands in the background', '/loops/jobs'],
    ],
    onward: 'Every change is decided by policy, and committed in one transaction',
  },
  {
    name: 'Neo4j with GDS',
    parts: [
      ['Ledger', 'Hash-chained events, with payloads that can be erased', '/audit'],
      ['Graph', 'A projection of the ledger, which can be rebuilt from it', '/graph'],
      ['Indexes', 'Vectors, full text and PageRank, confined to a space'],
    ],
  },
];

const WRITE: Part[] = [
  ['Screen', 'Secrets are cut out before anything is stored.'],
  ['Triage', 'Filler costs no model call.'],
  ['Extract', 'Rules or a model draw facts, each with its source words.'],
  ['Reconcile', 'A fact is new, known, a change or a conflict.'],
  ['Decide', 'Policy saves, holds or blocks. Models only advise.'],
  ['Commit', 'The events and the graph change together.'],
];

const READ: Part[] = [
  ['Match', 'By meaning, keyword and triple.'],
  ['Spread', 'PageRank follows the graph from the matches.'],
  ['Rank', 'The signals add up to one score.'],
  ['Commit', 'What is shown is recorded before it leaves.'],
  ['Compose', 'A dated, attributed context for the prompt.'],
];

export function Architecture(): ReactNode {
  return (
    <>
      <Card title="The parts">
        <div className="layers">
          {LAYERS.map(({ name, parts, onward }) => (
            <Fragment key={name}>
              <div className="layer">
                <h3>{name}</h3>
                <Parts parts={parts} />
              </div>
              {onward && <p className="onward">{onward}</p>}
            </Fragment>
          ))}
        </div>
      </Card>
      <Card title="From a message to a memory">
        <Parts parts={WRITE} numbered />
      </Card>
      <Card title="From a question to a context">
        <Parts parts={READ} numbered />
      </Card>
    </>
  );
}

function Parts({ parts, numbered }: { parts: Part[]; numbered?: boolean }): ReactNode {
  return (
    <ol className="blocks">
      {parts.map(([name, about, to], index) => (
        <li key={name}>
          <strong>
            {numbered && <span className="muted">{index + 1} </span>}
            {to ? <Link to={to}>{name}</Link> : name}
          </strong>
          <p className="muted small">{about}</p>
        </li>
      ))}
    </ol>
  );
}
