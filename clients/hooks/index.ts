/** Memory for Claude Code, through its hooks. `main.ts` is the program that each hook runs. */
export { installHooks, uninstallHooks } from './install.ts';
export { findProject, type Project } from './project.ts';
