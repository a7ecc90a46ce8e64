import { Merge, Route, Trash2, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useAction, useApi } from '../data/index.ts';
import { ForgetDialog } from '../erasure/index.ts';
import {
  EntityDocument,
  MergeEntitiesDocument,
  type NamedFragment,
  RelationsDocument,
  SplitEntityDocument,
} from '../generated/operations.ts';
import { useCan } from '../session/index.ts';
import { Button, Dialog, Failure, FormDialog, Link, Loaded, Opens, useSetParams } from '../ui/index.ts';
import { Finder } from './finder.tsx';
import { labelOf } from './model.ts';
import { NEIGHBOURS } from './use-exploration.ts';

export function EntityPanel({ space, id }: { space: string; id: string }): ReactNode {
  const can = useCan();
  const setParams = useSetParams();
  const split = useAction(SplitEntityDocument);
  const query = useApi(RelationsDocument, { space, entity: id, first: NEIGHBOURS });
  const entity = useApi(EntityDocument, { id }).data?.entity;
  return (
    <section className="stack tight" aria-label="Entity">
      <header className="row spread nowrap">
        <h2 className="lead">{entity?.name ?? 'Entity'}</h2>
        <Button tone="quiet" icon={X} aria-label="Close the entity" onClick={() => setParams({ entity: '', to: '' })} />
      </header>
      {entity?.aliases.map((alias) => (
        <div key={alias} className="row spread muted">
          Also called {alias}
          {can('WRITE') && (
            <Button
              tone="quiet"
              aria-label={`Separate ${alias}`}
              busy={split.isPending}
              onClick={() => split.mutate({ input: { id, alias } })}
            >
              Separate
            </Button>
          )}
        </div>
      ))}
      <Failure error={split.error} />
      <Loaded query={query}>
        {({ relations: { nodes, pageInfo } }) => (
          <ul className="stack tight" aria-label="Relations">
            {nodes.map((relation, index) => (
              <li key={index}>
                <Link className="plain" to={`/memories/${relation.memory.id}`}>
                  {relation.subject.name} <span className="muted">{labelOf(relation)}</span> {relation.object.name}
                </Link>
              </li>
            ))}
            {nodes.length === 0 && <li className="muted">No active fact relates it to anything.</li>}
            {pageInfo.hasNextPage && <li className="muted small">These are its first {NEIGHBOURS} relations.</li>}
          </ul>
        )}
      </Loaded>
      <div className="row">
        <Opens label="Paths to…" icon={Route}>
          {(close) => (
            <Dialog title="Find the paths to" onClose={close}>
              <Finder
                space={space}
                except={id}
                onPick={(other) => (setParams({ to: other.id, q: '', on: '' }), close())}
              />
            </Dialog>
          )}
        </Opens>
        <Opens label="Merge" icon={Merge} hidden={!can('WRITE')}>
          {(close) => <MergeDialog space={space} id={id} name={entity?.name ?? 'It'} onClose={close} />}
        </Opens>
        <Opens label="Forget" icon={Trash2} tone="caution" hidden={!can('FORGET')}>
          {(close) => <ForgetDialog title="Forget all about this entity" target={{ entity: id }} onClose={close} />}
        </Opens>
      </div>
    </section>
  );
}

function MergeDialog({
  space,
  id,
  name,
  onClose,
}: {
  space: string;
  id: string;
  name: string;
  onClose(): void;
}): ReactNode {
  const setParams = useSetParams();
  const merge = useAction(MergeEntitiesDocument);
  const [into, setInto] = useState<NamedFragment>();
  if (!into)
    return (
      <Dialog title={`${name} is another name for`} onClose={onClose}>
        <Finder space={space} except={id} onPick={setInto} />
      </Dialog>
    );
  return (
    <FormDialog
      title={`Merge into ${into.name}`}
      submit="Merge"
      action={merge}
      onClose={onClose}
      onSubmit={() =>
        merge.mutate({ input: { id, into: into.id } }, { onSuccess: () => setParams({ entity: into.id, to: '' }) })
      }
    >
      <p className="muted">{name} becomes an alias, and can be separated again.</p>
    </FormDialog>
  );
}
