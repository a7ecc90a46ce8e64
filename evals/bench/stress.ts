/** Memtrail as it is deployed, under load: API processes, workers and a Neo4j, all the benchmark's own. */
import { stressLoad } from './stress-load.ts';
import { stressRestart } from './stress-restart.ts';
import { onRig, type Rig } from './stress-rig.ts';
import { stressTenants } from './stress-tenants.ts';

export interface StressOptions {
  minutes: number;
  clients: number;
  tenants: number;
}

/** Each resolves with whether its target is met. */
const PARTS: Record<string, (rig: Rig, options: StressOptions) => Promise<boolean>> = {
  load: stressLoad,
  restart: stressRestart,
  tenants: stressTenants,
};

/** Each part has a fresh store and fresh processes, so that it measures alone what it measures among the others. */
export async function benchStress(named: string[], options: StressOptions): Promise<void> {
  const all = Object.keys(PARTS);
  if (named.some((name) => !all.includes(name))) throw new Error(`The parts are ${all.join(', ')}.`);
  for (const name of named.length > 0 ? named : all) {
    console.log(`\n== ${name} ==`);
    const met = await onRig((rig) => PARTS[name]!(rig, options));
    console.log(`The target is ${met ? 'met' : 'missed'}.`);
    if (!met) process.exitCode = 1;
  }
}
