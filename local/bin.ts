#!/usr/bin/env node
import { runProgram } from '../clients/cli/index.ts';
import { limitHeapGrowth } from './heap.ts';
import { createProgram } from './program.ts';

limitHeapGrowth();
await runProgram(createProgram());
