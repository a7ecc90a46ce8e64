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
import { labelOf, type Statement, statementOf } from './model.ts';
import { NEIGHBOURS } from './use-exploration.ts';

interface Props {
  space: string;
  id: string;
  /** What is drawn, where that is a past day. */
  past: Statement[] | null;
}

export function EntityPanel({ space, id, past }: Props): ReactNode {
  const can = useCan();
  const setParams = useSetParams();
  const split = useAction(SplitEntityDocument);
  const query = useApi(RelationsDocument, { space, entity: id, first: NEIGHBOURS });
  const entity = useApi(EntityDocument, { id }).data?.entity;
  const isItsName = (said: string): boolean =>
    [entity?.name, ...(entity?.aliases ?? [])].some((name) => name?.toLowerCase() === said.toLowerCase());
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
      {past ? (
        <Relations statements={past.filter(({ subject, object }) => [subject, object].some(isItsName))} />
      ) : (
        <Loaded query={query}>
          {({ relations: { nodes, pageInfo } }) => (
            <Relations statements={nodes.map(statementOf)} more={pageInfo.hasNextPage} />
          )}
        </Loaded>
      )}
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

function Relations({ statements, more }: { statements: Statement[]; more?: boolean }): ReactNode {
  const distinct = new Map(
    statements.map((said) => [[said.memory, said.subject, labelOf(said), said.object].join(), said]),
  );
  return (
    <ul className="stack tight" aria-label="Relations">
      {[...distinct].map(([key, said]) => (
        <li key={key}>
          <Link className="plain" to={`/memories/${said.memory}`}>
            {said.subject} <span className="muted">{labelOf(said)}</span> {said.object}
          </Link>
        </li>
      ))}
      {distinct.size === 0 && <li className="muted">No fact of that time relates it to anything.</li>}
      {more && <li className="muted small">These are its first {NEIGHBOURS} relations.</li>}
    </ul>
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
