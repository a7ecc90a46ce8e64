/** The tools that an agent gets. None decides a review, so an agent cannot approve its own memories. */
import type { Tool } from '../tool.ts';
import { addMemory } from './add.ts';
import { correctMemory } from './correct.ts';
import { exportMemory } from './export.ts';
import { forgetAllMemory, forgetMemory } from './forget.ts';
import { getGraph } from './graph.ts';
import { getProfile } from './profile.ts';
import { searchMemory } from './search.ts';
import { whyMemory } from './why.ts';

export const TOOLS: Tool[] = [
  addMemory,
  searchMemory,
  getProfile,
  correctMemory,
  getGraph,
  exportMemory,
  forgetMemory,
  forgetAllMemory,
  whyMemory,
];
