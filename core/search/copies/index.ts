/**
 * Keeps in this process a copy of what search needs of each busy space, which is none of its text. Reading some two
 * hundred nodes from Neo4j for every recall costs more than comparing the query with every memory of a copy.
 */
export { copiedCatalogue } from './catalogue.ts';
export { type Copies, keepCopies } from './keep.ts';
