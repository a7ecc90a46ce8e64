import { Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router';
import type { PreviewUndoQueryVariables, UndoTarget } from '../generated/operations.ts';
import { useOneSpace, useSpace } from '../session/index.ts';
import { Button, Empty, Field, Form, KeyChoices, useSetParams } from '../ui/index.ts';
import { UndoPreview } from './undo-preview.tsx';

interface Kind {
  name: string;
  /** What the box beside it asks for. */
  asks: string;
  target(value: string, space?: string): UndoTarget;
}

const KINDS: Record<string, Kind> = {
  conversation: {
    name: 'A conversation',
    asks: 'Its name',
    target: (name, space) => ({ conversation: { space, name } }),
  },
  key: { name: 'All that a key wrote', asks: 'Its id', target: (key) => ({ key }) },
  import: { name: 'An import', asks: 'The id in its report', target: (id) => ({ import: id }) },
  sources: {
    name: 'Messages or documents',
    asks: 'Their source ids',
    target: (ids) => ({ sources: ids.split(/[\s,]+/) }),
  },
  extractor: {
    name: 'What an extractor drew',
    asks: 'Its name and version',
    target: (both) => ({
      extractor: { name: both.replace(/[\s,]+\S+$/, ''), version: both.split(/[\s,]+/).at(-1) ?? '' },
    }),
  },
  undo: { name: 'An earlier undo', asks: 'Its id', target: (undo) => ({ undo }) },
};

const FIELDS = ['what', 'which', 'from', 'to'];

export function NewUndo(): ReactNode {
  const [params] = useSearchParams();
  const setParams = useSetParams();
  const [space, oneSpace] = [useSpace(), useOneSpace()];
  const [what = '', which = '', from = '', to = ''] = FIELDS.map((name) => params.get(name) ?? '');
  const [kind, setKind] = useState(what in KINDS ? what : 'conversation');
  const momentOf = (time: string): PreviewUndoQueryVariables['from'] =>
    new Date(time).toJSON() ? { at: new Date(time).toJSON() } : null;
  const target = which && oneSpace ? KINDS[what]?.target(which, oneSpace) : undefined;
  return (
    <>
      <Form
        className="stack tight"
        onSubmit={(fields) => setParams(Object.fromEntries(FIELDS.map((name) => [name, fields.text(name)])))}
      >
        <div className="stats">
          <Field label="Take back">
            <select name="what" value={kind} onChange={({ target }) => setKind(target.value)}>
              {Object.entries(KINDS).map(([value, { name }]) => (
                <option key={value} value={value}>
                  {name}
                </option>
              ))}
            </select>
          </Field>
          <Field label={KINDS[kind]!.asks}>
            <input name="which" defaultValue={which} list={kind === 'key' ? 'keys' : undefined} required />
          </Field>
          <Field label="Written after (optional)">
            <input name="from" type="datetime-local" defaultValue={from} />
          </Field>
          <Field label="Written up to (optional)">
            <input name="to" type="datetime-local" defaultValue={to} />
          </Field>
        </div>
        <KeyChoices id="keys" />
        <div className="row">
          <Button type="submit">Preview</Button>
        </div>
      </Form>
      {target ? (
        <UndoPreview key={params.toString()} asked={{ target, space, from: momentOf(from), to: momentOf(to) }} />
      ) : (
        <Empty icon={Undo2} title="Take back what should not have been learned">
          What it replaced becomes current again. Nothing is destroyed, and you see the change before it is made.
        </Empty>
      )}
    </>
  );
}
