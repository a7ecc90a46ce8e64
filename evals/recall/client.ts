import { setTimeout as sleep } from 'node:timers/promises';

/** Sends one operation, whose field is aliased `result`, and answers that field. */
export type Call = <Result>(query: string, variables: object) => Promise<Result>;

interface Answer<Result> {
  data?: { result: Result };
  errors?: { message: string; extensions?: { code?: string } }[];
}

const PATIENT_TRIES = 60;

export function connect(url: string, key: string): Call {
  const endpoint = url.replace(/(?:\/graphql)?\/?$/, '/graphql');
  return async <Result>(query: string, variables: object): Promise<Result> => {
    for (let tries = 1; ; tries++) {
      const response = await fetch(endpoint, {
        method: 'POST',
        headers: { 'content-type': 'application/json', authorization: `Bearer ${key}` },
        body: JSON.stringify({ query, variables }),
      }).catch((cause: unknown) => {
        throw new Error(`Nothing answers at ${endpoint}.`, { cause });
      });
      const { data, errors } = (await response.json()) as Answer<Result>;
      if (data && !errors) return data.result;
      if (errors?.[0]?.extensions?.code !== 'RATE_LIMITED' || tries === PATIENT_TRIES) {
        throw new Error(`The API answered ${response.status}: ${errors?.[0]?.message}`);
      }
      await sleep(1000);
    }
  };
}
