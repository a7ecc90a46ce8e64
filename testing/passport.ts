/* eslint-disable @typescript-eslint/no-explicit-any -- tests read responses as they come */
import { createClient } from '../clients/sdk/index.ts';
import type { TestClient } from './client.ts';

export async function passportOf(
  { url, key }: TestClient,
  format: 'JSON_LD' | 'MARKDOWN' = 'JSON_LD',
  space = 'main',
): Promise<string> {
  let text = '';
  for await (const part of createClient({ url, key }).passport({ space, format })) text += part;
  return text;
}

/** Imports a whole JSON-LD passport, and gives the decisions. */
export async function takePassport(api: TestClient, passport: string, space = 'main'): Promise<any[]> {
  const [header, ...rest] = JSON.parse(passport)['@graph'];
  const decisions = [];
  while (rest.length > 0) {
    const input = { space, header, records: rest.splice(0, 200) };
    decisions.push(...(await api.mutate('importPassport', input, 'decisions { action rule reason }')).decisions);
  }
  return decisions;
}
