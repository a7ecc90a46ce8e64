// Prints "N passed, N failed" from the file that `jest --json --outputFile` wrote.
import { readFileSync } from 'node:fs';

const result = JSON.parse(readFileSync(process.argv[2], 'utf8'));
// A file that could not be loaded fails without any test of it failing.
console.log(`${result.numPassedTests} passed, ${result.numFailedTests + result.numRuntimeErrorTestSuites} failed`);
