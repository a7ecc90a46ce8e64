/** The knowledge graph of one space: its neighbourhoods, the paths of a recall, and its past. */
import { Search, Waypoints, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { RecallItems } from '../recall/items.tsx';
import { useOneSpace } from '../session/index.ts';
import {
  Button,
  count,
  Empty,
  Failure,
  Form,
  Link,
  Loaded,
  Loading,
  Page,
  useParam,
  useSetParams,
} from '../ui/index.ts';
import { Canvas } from './canvas.tsx';
import { EntityPanel } from './entity.tsx';
import { Finder } from './finder.tsx';
import { TimeSlider } from './time-slider.tsx';
import { type Exploration, useExploration } from './use-exploration.ts';
import './graph.css';

const MOST_OPEN = 12;

export function GraphPage(): ReactNode {
  const space = useOneSpace();
  const [query] = useParam('q');
  const setParams = useSetParams();
  const ask = (
    <Form
      key={query}
      className="row nowrap ask"
      role="search"
      onSubmit={(fields) => setParams({ q: fields.text('q'), entity: '', to: '' })}
    >
      <div className="search">
        <Search aria-hidden />
        <input
          type="search"
          name="q"
          aria-label="Question"
          placeholder="Ask, and see what a recall touches"
          defaultValue={query}
        />
      </div>
      <Button type="submit">Light up</Button>
    </Form>
  );
  return (
    <Page title="Graph" actions={ask} fill>
      {space ? <Explorer key={space} space={space} /> : <Loading />}
    </Page>
  );
}

function Explorer({ space }: { space: string }): ReactNode {
  const exploration = useExploration(space);
  const { base, drawing, lit, partial, earliest, error } = exploration;
  const [entity] = useParam('entity');
  const [opened] = useParam('open');
  const setParams = useSetParams();
  const select = (id: string): void =>
    setParams({
      entity: id,
      to: '',
      open: [...new Set([...opened.split(','), entity])].filter(Boolean).slice(-MOST_OPEN).join(','),
    });
  return (
    <Loaded query={base}>
      {({ relations }) => (
        <div className="card fills explorer">
          <div className="stage">
            <p className="legend muted small" role="status">
              {count(drawing.vertices.length, 'entity', 'entities')}
              {partial && ', the first of more. Choose or find one to add its neighbours.'}
            </p>
            {relations.nodes.length === 0 && drawing.vertices.length === 0 ? (
              <Empty icon={Waypoints} title="No relations yet">
                They are drawn from facts. Say who or what you know in <Link to="/chat">Chat</Link>.
              </Empty>
            ) : (
              <Canvas drawing={drawing} selected={entity} lit={lit} onSelect={select} />
            )}
            <Failure error={error} />
            <TimeSlider earliest={earliest} />
          </div>
          <div className="panel stack">
            <Findings exploration={exploration} />
            {entity ? (
              <EntityPanel key={entity} space={space} id={entity} past={exploration.past} />
            ) : (
              <Finder space={space} onPick={({ id }) => select(id)} />
            )}
          </div>
        </div>
      )}
    </Loaded>
  );
}

/** In words, what is lit. */
function Findings({ exploration: { recall, paths } }: { exploration: Exploration }): ReactNode {
  const setParams = useSetParams();
  if (!recall.isEnabled && !paths.isEnabled) return null;
  return (
    <section className="stack tight" aria-label="What is lit">
      <header className="row spread">
        <h2>{paths.isEnabled ? 'Paths' : 'Recalled facts'}</h2>
        <Button tone="quiet" icon={X} aria-label="Clear" onClick={() => setParams({ q: '', to: '' })} />
      </header>
      {paths.isEnabled ? (
        <Loaded query={paths}>
          {({ paths: { nodes, truncated } }) => (
            <ol className="stack tight">
              {nodes.map(({ entities }, index) => (
                <li key={index}>{entities.map(({ name }) => name).join(' → ')}</li>
              ))}
              {nodes.length === 0 && <li className="muted">Nothing connects them within four steps.</li>}
              {truncated && <li className="muted small">The search stopped early, so longer paths may be missing.</li>}
            </ol>
          )}
        </Loaded>
      ) : (
        <Loaded query={recall}>{(found) => <RecallItems recall={found.recall} brief />}</Loaded>
      )}
    </section>
  );
}
