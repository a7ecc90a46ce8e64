#!/usr/bin/env node
import { runProgram } from '../clients/cli/index.ts';
import { createProgram } from './program.ts';

await runProgram(createProgram());
