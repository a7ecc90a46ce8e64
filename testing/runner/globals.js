// What a test gets from `@jest/globals`. The bindings are set anew for each test file.
export let afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, jest, test;

export function setGlobals(globals) {
  ({ afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, jest, test } = globals);
}

/** Node's hook, by which that name leads here. */
export function resolve(specifier, context, next) {
  return next(specifier === '@jest/globals' ? import.meta.url : specifier, context);
}
