import { createGraphiQLFetcher, type Storage } from '@graphiql/toolkit';
import { GraphiQL } from 'graphiql';
import { createClient } from 'graphql-ws/client';
import { type ReactNode, useEffect, useState } from 'react';
import { currentKey, SOCKET_URL } from '../data/index.ts';
import { useOneSpace } from '../session/index.ts';
import { useTheme } from '../shell/theme.ts';
import { Choice, Loading, useParam, words } from '../ui/index.ts';
import 'graphiql/style.css';

/** They are files so that the code generator checks them against the schema. */
const FILES = import.meta.glob<string>('./examples/*.graphql', { query: '?raw', import: 'default', eager: true });
const EXAMPLES = new Map(
  Object.entries(FILES).map(([path, query]) => [path.replace(/^.*\/\d+-|\.graphql$/g, ''), query]),
);
const [FIRST = '', ...OTHERS] = EXAMPLES.keys();

/** Queries can hold people's words, so GraphiQL is given nowhere to keep them. */
const NOWHERE: Storage = { length: 0, getItem: () => null, setItem() {}, removeItem() {}, clear() {} };

export function Explorer(): ReactNode {
  const space = useOneSpace();
  const theme = useTheme();
  const [example] = useParam('example');
  const [{ socket, fetcher }] = useState(() => {
    const headers = { authorization: `Bearer ${currentKey()}` };
    const socket = createClient({ url: SOCKET_URL, connectionParams: headers, retryAttempts: 0 });
    return {
      socket,
      fetcher: createGraphiQLFetcher({ url: '/graphql', headers, wsClient: socket, enableIncrementalDelivery: false }),
    };
  });
  useEffect(() => () => socket.terminate(), [socket]);
  if (!space) return <Loading />;
  return (
    <>
      <div className="toolbar">
        <Choice param="example" label="Example" unset={words(FIRST)} options={OTHERS} />
        <span className="muted small">Operations run with your key, on real data.</span>
      </div>
      <div className="card fills workbench">
        <GraphiQL
          key={`${example} ${space}`}
          fetcher={fetcher}
          storage={NOWHERE}
          forcedTheme={theme}
          defaultQuery={EXAMPLES.get(example) ?? EXAMPLES.get(FIRST)}
          variables={JSON.stringify({ space }, null, 2)}
          defaultEditorToolsVisibility="variables"
          shouldPersistHeaders={false}
        />
      </div>
    </>
  );
}
