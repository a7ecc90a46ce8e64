export default async function tearDown() {
  await globalThis.stopTestNeo4j?.();
}
