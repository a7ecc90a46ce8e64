/**
 * The seeded suites that try the promises end to end: random histories against a model, and an erased marker sought
 * everywhere. MEMTRAIL_TEST_RUNS lengthens them, and MEMTRAIL_TEST_SEED varies them.
 */
export {};
