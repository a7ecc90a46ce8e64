/** The limits on a GraphQL document's size and shape. They come before validation, parts of which are quadratic. */
import {
  type DocumentNode,
  type FragmentDefinitionNode,
  GraphQLError,
  Kind,
  Lexer,
  parse,
  type SelectionSetNode,
  Source,
  TokenKind,
} from 'graphql';
import { Refusal } from '../core/base/errors.ts';
import { atMost } from '../core/base/limits.ts';
import type { ApiLimits } from './limits.ts';

const OPENING = new Set([TokenKind.BRACE_L, TokenKind.BRACKET_L, TokenKind.PAREN_L]);
const CLOSING = new Set([TokenKind.BRACE_R, TokenKind.BRACKET_R, TokenKind.PAREN_R]);

/** One place in the answer, and how many of the document's fields ask for it. */
interface Place {
  fields: number;
  below: Map<string, Place>;
}

/** Refuses a document that is past a limit. One that does not parse is left for the parser to report. */
export function checkDocument(query: string, limits: ApiLimits): void {
  atMost('The length of the document', query.length, limits.queryLength);
  try {
    checkTokens(query, limits);
    checkShape(parse(query, { noLocation: true }), limits);
  } catch (error) {
    if (!(error instanceof GraphQLError)) throw error;
  }
}

export function fragmentsOf({ definitions }: DocumentNode): Map<string, FragmentDefinitionNode> {
  return new Map(definitions.flatMap((one) => (one.kind === Kind.FRAGMENT_DEFINITION ? [[one.name.value, one]] : [])));
}

function within(count: number, limit: number, what: string): void {
  if (count > limit) throw new Refusal('LIMIT_EXCEEDED', `A document may have at most ${limit} ${what}.`);
}

function checkTokens(query: string, limits: ApiLimits): void {
  const lexer = new Lexer(new Source(query));
  let [tokens, depth] = [0, 0];
  for (let { kind } = lexer.advance(); kind !== TokenKind.EOF; { kind } = lexer.advance()) {
    within(++tokens, limits.tokens, 'tokens; send large inputs as variables');
    if (OPENING.has(kind)) within(++depth, limits.brackets, 'levels of brackets');
    else if (CLOSING.has(kind)) depth--;
  }
}

/** Counts with every fragment written out, and stops at the first limit, however large that would make it. */
function checkShape(document: DocumentNode, limits: ApiLimits): void {
  const fragments = fragmentsOf(document);
  const [entered, used] = [new Set<unknown>(), new Set<unknown>()];
  let [fields, aliases, spreads] = [0, 0, 0];

  function walk({ selections }: SelectionSetNode, place: Place, depth: number): void {
    for (const selection of selections) {
      if (selection.kind === Kind.FIELD) {
        const name = (selection.alias ?? selection.name).value;
        const own = place.below.get(name) ?? { fields: 0, below: new Map() };
        place.below.set(name, own);
        within(depth, limits.depth, 'levels of fields');
        within(++fields, limits.fields, 'fields');
        within(++own.fields, limits.repeats, 'repeats of one field');
        if (selection.alias) within(++aliases, limits.aliases, 'aliases');
        if (selection.selectionSet) walk(selection.selectionSet, own, depth + 1);
        continue;
      }
      within(++spreads, limits.spreads, 'uses of fragments');
      const fragment = selection.kind === Kind.INLINE_FRAGMENT ? selection : fragments.get(selection.name.value);
      if (!fragment || entered.has(fragment)) continue;
      used.add(fragment);
      entered.add(fragment);
      walk(fragment.selectionSet, place, depth);
      entered.delete(fragment);
    }
  }

  within(document.definitions.length, limits.spreads, 'operations and fragments');
  for (const kind of [Kind.OPERATION_DEFINITION, Kind.FRAGMENT_DEFINITION]) {
    for (const definition of document.definitions) {
      if (definition.kind !== kind || !('selectionSet' in definition) || used.has(definition)) continue;
      walk(definition.selectionSet, { fields: 0, below: new Map() }, 1);
    }
  }
}
