/** The things that memories name: finding them by name, merging and splitting them, and listing their relations. */
export { mergeEntities, splitEntity } from './merge.ts';
export { dropOrphans } from './orphans.ts';
export { entitiesById, type EntityView, getEntity, listEntities, listRelations, type RelationView } from './read.ts';
export { loadEntitiesNamed, loadEntityGroups, Names } from './resolve.ts';
