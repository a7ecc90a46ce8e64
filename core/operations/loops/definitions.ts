export type LoopName = 'WRITE' | 'READ' | 'GOVERNANCE' | 'EVALUATION' | 'RELEASE_GATE' | 'LEARNING';

export interface Loop {
  name: LoopName;
  purpose: string;
  states: string[];
  gates: string[];
  fallback: string;
  evidence: string[];
}

export const LOOPS: Loop[] = [
  {
    name: 'WRITE',
    purpose: 'Turns messages, documents and statements into memories.',
    states: ['screen', 'extract', 'decide', 'commit'],
    gates: ['Secrets are cut out before anything else sees the text.', 'Policy decides; a model only advises.'],
    fallback: 'Rules extract where the language model fails, and vectors follow later where the embedder does.',
    evidence: [
      'An event for the source and for each decision, with its rule and policy',
      'The source words of each memory',
    ],
  },
  {
    name: 'READ',
    purpose: 'Finds what bears on a question, and composes a context.',
    states: ['search', 'commit'],
    gates: ['Scope, status, consent and audience are checked again as the recall commits.'],
    fallback: 'A stage that fails is left out and the mode is FALLBACK. Without the database the mode is NONE.',
    evidence: ['An event with the ids and versions shown, committed before the answer leaves'],
  },
  {
    name: 'GOVERNANCE',
    purpose: 'Lets people decide what is kept, for what, and for how long.',
    states: ['ask', 'wait', 'decide'],
    gates: ['Each step needs its permission.', 'A legal hold outranks every erasure.'],
    fallback: 'What waits for a decision stays hidden.',
    evidence: ['An event that names who decided', 'A signed receipt for each erasure'],
  },
  {
    name: 'EVALUATION',
    purpose: 'Checks that stored memories are found, erased ones are not, and the ledger only grows.',
    states: ['find', 'probe', 'report'],
    gates: ['A check that cannot run is a finding.'],
    fallback: 'A run with findings is tried again with backoff, and then waits for a person.',
    evidence: ['A run in the job history, with its counts and findings'],
  },
  {
    name: 'RELEASE_GATE',
    purpose: 'Keeps a change to Memtrail from weakening its promises or breaking its clients.',
    states: ['evidence', 'schema', 'migrations'],
    gates: [
      'A change to the server comes with a test that fails without it.',
      'The schema still serves clients of the released one.',
      'No released migration is changed.',
    ],
    fallback: 'A check that cannot run fails the change.',
    evidence: ['An event with the commit and the result of each check, where the run was reported'],
  },
  {
    name: 'LEARNING',
    purpose: 'Turns reviewers’ decisions and feedback into proposed eval cases and policy changes.',
    states: ['gather', 'propose'],
    gates: ['It only proposes: a person sets the policy and adds the cases.', 'Nothing erased is quoted.'],
    fallback: 'With too few decisions it proposes no change.',
    evidence: ['A run in the job history', 'For each proposal, the decisions that it rests on'],
  },
];
