/** The ledgers' part in a purge, which writes the database anew so that its files no longer hold what was erased. */
export { type Copied, copyLedgers, needSoundStore } from './ledgers.ts';
export { recordPurge, setPurgeAlarm } from './record.ts';
