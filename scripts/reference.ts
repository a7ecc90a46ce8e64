/** The manual's generated pages, which `npm run codegen` writes. */
import type { Source } from 'graphql';
import { cliReference } from './reference-cli.ts';
import { schemaReference } from './reference-schema.ts';
import { settingsReference } from './reference-settings.ts';

/** Each page's text, by its path. */
export async function referencePages(schemaFiles: Source[]): Promise<Record<string, string>> {
  const page = (blocks: string[]): string =>
    `${['<!-- Written by `npm run codegen`. Do not edit. -->', ...blocks].filter(Boolean).join('\n\n')}\n`;
  return {
    'docs/generated/schema.md': page(schemaReference(schemaFiles)),
    'docs/generated/cli.md': page(await cliReference()),
    'docs/generated/settings.md': page(settingsReference()),
  };
}
