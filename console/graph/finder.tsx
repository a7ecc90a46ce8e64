import { type ReactNode, useDeferredValue, useState } from 'react';
import { useApi } from '../data/index.ts';
import { FindEntitiesDocument, type NamedFragment } from '../generated/operations.ts';
import { Button, Loaded } from '../ui/index.ts';

interface Props {
  space: string;
  except?: string;
  onPick(entity: NamedFragment): void;
}

export function Finder({ space, except, onPick }: Props): ReactNode {
  const [text, setText] = useState('');
  const query = useApi(
    FindEntitiesDocument,
    { space, contains: useDeferredValue(text.trim()) || null },
    { keep: true },
  );
  return (
    <div className="stack tight">
      <input
        type="search"
        aria-label="Find an entity"
        placeholder="Find an entity"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <Loaded query={query}>
        {({ entities: { nodes, pageInfo } }) => (
          <>
            <ul className="picks" aria-label="Entities">
              {nodes
                .filter(({ id }) => id !== except)
                .map((entity) => (
                  <li key={entity.id}>
                    <Button tone="quiet" onClick={() => onPick(entity)}>
                      {entity.name}
                    </Button>
                  </li>
                ))}
            </ul>
            {nodes.length === 0 && <p className="muted">No entity has that name.</p>}
            {pageInfo.hasNextPage && <p className="muted small">There are more. Type to narrow them.</p>}
          </>
        )}
      </Loaded>
    </div>
  );
}
