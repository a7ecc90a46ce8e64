import type { ReactNode } from 'react';
import { Link } from './address.tsx';

interface Titled {
  title: string;
  about?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

interface PageProps extends Titled {
  parent?: [to: string, name: string];
  /** Takes the window's height, for a page that scrolls or pans inside itself. */
  fill?: boolean;
}

export function Page({ title, about, actions, children, parent, fill }: PageProps): ReactNode {
  return (
    <div className={fill ? 'page fill' : 'page'}>
      <title>{`${title} · Memtrail`}</title>
      <header className="row spread">
        <div>
          {parent && (
            <Link className="small" to={parent[0]}>
              ← {parent[1]}
            </Link>
          )}
          <h1>{title}</h1>
          {about && <p className="muted">{about}</p>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </header>
      {children}
    </div>
  );
}

/** With `flush`, a table or list reaches the card's edges. */
export function Card({ title, about, actions, children, flush }: Titled & { flush?: boolean }): ReactNode {
  return (
    <section className="card" aria-label={title}>
      <header className="row spread">
        <div>
          <h2>{title}</h2>
          {about && <p className="muted small">{about}</p>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </header>
      <div className={flush ? 'flush' : 'body stack'}>{children}</div>
    </section>
  );
}

/** Names and values. One without a value is left out. */
export function Facts({ of }: { of: Record<string, ReactNode> }): ReactNode {
  const given = Object.entries(of).filter(([, value]) => value != null && value !== '' && value !== false);
  return (
    <dl className="facts">
      {given.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Stat({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <div className="card stat">
      <span className="muted small">{name}</span>
      <strong>{children}</strong>
    </div>
  );
}

interface TableProps<Row> {
  label: string;
  rows: readonly Row[];
  keyOf(row: Row, index: number): string | number;
  /** By heading. At phone width, a row becomes a list of these. */
  columns: Record<string, (row: Row) => ReactNode>;
}

export function Table<Row>({ label, rows, keyOf, columns }: TableProps<Row>): ReactNode {
  const entries = Object.entries(columns);
  return (
    <table aria-label={label}>
      <thead>
        <tr>
          {entries.map(([name]) => (
            <th key={name} scope="col">
              <span className={name === 'Actions' ? 'unseen' : undefined}>{name}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={keyOf(row, index)}>
            {entries.map(([name, cell]) => (
              <td key={name} data-name={name}>
                <div>{cell(row)}</div>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
