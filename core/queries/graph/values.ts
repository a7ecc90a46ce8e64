/** Values on their way between JSON and Neo4j. */
import neo4j, { type Integer } from 'neo4j-driver';

/** Whole numbers are meant as integers, which `LIMIT` and GDS insist on. */
export function toParameter(value: unknown): unknown {
  if (typeof value === 'number') return Number.isSafeInteger(value) ? neo4j.int(value) : value;
  return mapMembers(value, toParameter);
}

/** An integer that JSON's readers would round is given as its digits. */
export function toJson(value: unknown): unknown {
  if (typeof value === 'bigint') return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (typeof value === 'number') return Number.isFinite(value) ? value : String(value);
  if (typeof value !== 'object' || value === null) return value;
  if (value instanceof neo4j.types.Node) {
    return { elementId: value.elementId, labels: value.labels, properties: toJson(value.properties) };
  }
  if (value instanceof neo4j.types.Relationship) {
    const { elementId, type, startNodeElementId: from, endNodeElementId: to } = value;
    return { elementId, type, from, to, properties: toJson(value.properties) };
  }
  if (value instanceof neo4j.types.Path) {
    const nodes = [value.start, ...value.segments.map(({ end }) => end)];
    return toJson({ nodes, relationships: value.segments.map(({ relationship }) => relationship) });
  }
  if (ArrayBuffer.isView(value)) return Array.from(value as Int8Array);
  // What is left of the driver's classes are times, durations, points and vectors, which all have a Cypher spelling.
  const isPlain = Array.isArray(value) || Object.getPrototypeOf(Object.getPrototypeOf(value) ?? value) === null;
  return isPlain ? mapMembers(value, toJson) : (value as Integer).toString();
}

function mapMembers(value: unknown, change: (member: unknown) => unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(change);
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, change(member)]));
}
