/** The calls with which a privacy request is answered. */
import * as Api from '../generated/operations.ts';
import { MemtrailError } from './errors.ts';
import type { Document, RequestOptions } from './transport.ts';
import type * as T from './types.ts';

export interface PrivacyCalls {
  /** Every span that `forget` would take, and what says the same and would stay. Pass `digest` as `expectedDigest`. */
  previewErasure(target: T.ForgetTarget, options?: RequestOptions): Promise<T.ErasurePreview>;
  /** Every place in the tenant that may be about a person. The ids of the right ones are a target's `findings`. */
  findPerson(person: T.PersonInput, options?: RequestOptions): AsyncGenerator<T.PersonFinding>;
  /** All that is held at those findings, as the pieces of a JSON file. */
  exportPerson(findings: string[], options?: RequestOptions): AsyncGenerator<string>;
}

type Send = <Result, Variables>(
  document: Document<Result, Variables>,
  variables: NoInfer<Variables>,
  options?: RequestOptions,
) => Promise<Result>;

export function privacyCalls(request: Send): PrivacyCalls {
  return {
    async previewErasure(target, options) {
      const cursors: Record<'going' | 'staying', string | null> = { going: null, staying: null };
      let whole: T.ErasurePreview | undefined;
      for (let more = true; more;) {
        const { previewErasure: page } = await request(Api.PreviewErasureDocument, { target, ...cursors }, options);
        whole ??= { ...page, going: [], staying: [] };
        if (page.digest !== whole.digest)
          throw new MemtrailError('CONFLICT', 'The target changed while it was being previewed.');
        for (const list of ['going', 'staying'] as const) {
          whole[list].push(...page[list].nodes);
          cursors[list] = page[list].pageInfo.endCursor ?? cursors[list];
        }
        more = page.going.pageInfo.hasNextPage || page.staying.pageInfo.hasNextPage;
      }
      return whole!;
    },
    async *findPerson(person, options) {
      for (let after: string | null = null, more = true; more;) {
        const { findPerson }: Api.FindPersonQuery = await request(Api.FindPersonDocument, { person, after }, options);
        yield* findPerson.nodes;
        [after, more] = [findPerson.pageInfo.endCursor ?? after, findPerson.pageInfo.hasNextPage];
      }
    },
    async *exportPerson(findings, options) {
      let after: string | null = null;
      do {
        const { exportPerson }: Api.ExportPersonQuery = await request(
          Api.ExportPersonDocument,
          { findings, after },
          options,
        );
        yield exportPerson.text;
        after = exportPerson.next;
      } while (after !== null);
    },
  };
}
