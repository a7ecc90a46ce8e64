import { type ReactNode, useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { useOneSpace, useSpace, useSpaceNames } from '../session/index.ts';
import { Field, FormDialog } from '../ui/index.ts';

/** No space has this name, since names are never blank. */
const ANOTHER = ' ';
const ONE_SPACE_ONLY = /^\/(chat|conversations|recall|profile|changes$|graph|admin\/(consent|transfer))/;

export function SpacePicker(): ReactNode {
  const { pathname } = useLocation();
  const navigate = useNavigate();
  const [chosen, one, spaces] = [useSpace(), useOneSpace(), useSpaceNames()];
  const [naming, setNaming] = useState(false);
  const needsOne = ONE_SPACE_ONLY.test(pathname);
  const shown = (needsOne ? one : chosen) ?? '';
  const names = [...new Set([...(spaces ?? []), shown])].filter(Boolean).sort((a, b) => a.localeCompare(b));

  /** The other parameters name things of the space that is being left. */
  function choose(space: string): void {
    setNaming(false);
    const search = new URLSearchParams(space ? { space } : {}).toString();
    void navigate({ pathname: pathname.replace(/^\/memories\/.*/, '/memories'), search });
  }

  return (
    <>
      <Field label="Space">
        <select
          value={shown}
          onChange={({ target }) => (target.value === ANOTHER ? setNaming(true) : choose(target.value))}
        >
          {!needsOne && <option value="">All spaces</option>}
          {names.map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
          <option value={ANOTHER}>Another…</option>
        </select>
      </Field>
      {naming && (
        <FormDialog
          title="Go to a space"
          submit="Go"
          onClose={() => setNaming(false)}
          onSubmit={(fields) => choose(fields.text('name'))}
        >
          <Field
            label="Name"
            hint="One person’s, team’s or project’s memory. A new one is made when something is first said in it."
          >
            <input name="name" required />
          </Field>
        </FormDialog>
      )}
    </>
  );
}
