/** Logs, spans and metrics. They wrap the core's parts from outside, and none is ever given content. */
export { instrument } from './instrument.ts';
export { createLog, kindOf } from './log.ts';
export { type Observer, openObserver } from './observer.ts';
