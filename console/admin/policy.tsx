import { useMutation } from '@tanstack/react-query';
import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { request, useAction, useApi, usePages } from '../data/index.ts';
import {
  PoliciesDocument,
  PolicyDocument,
  type PolicyPreset,
  PolicyPresetDocument,
  type PolicyQuery,
  SetPolicyDocument,
  SimulatePolicyDocument,
} from '../generated/operations.ts';
import { useCan, useViewer } from '../session/index.ts';
import { Button, Card, CodeBox, Failure, Hash, Loaded, Notice, Paged, Time, useKept, words } from '../ui/index.ts';
import { Simulation } from './simulation.tsx';

const PRESETS: PolicyPreset[] = ['DEFAULT', 'PERSONAL', 'STRICT'];

export function PolicyEditor(): ReactNode {
  return <Loaded query={useApi(PolicyDocument, {})}>{({ policy }) => <Editor policy={policy} />}</Loaded>;
}

function Editor({ policy }: PolicyQuery): ReactNode {
  const isAdmin = useCan()('ADMIN');
  const proposed = (useLocation().state as { yaml?: string } | null)?.yaml;
  // A draft remembers the version that it began from, so that applying it cannot undo someone else's change.
  const [draft, setDraft] = useKept(
    `policy.${useViewer().tenant}`,
    proposed ? { yaml: proposed, from: policy.hash } : undefined,
  );
  const yaml = draft?.yaml ?? policy.yaml;
  const simulate = useMutation({ mutationFn: (text: string) => request(SimulatePolicyDocument, { yaml: text }) });
  const apply = useAction(SetPolicyDocument);
  const preset = useMutation({
    mutationFn: (name: PolicyPreset) => request(PolicyPresetDocument, { name }),
    onSuccess: ({ policyPreset }) => edit(policyPreset),
  });

  function edit(text: string | undefined): void {
    setDraft(text === undefined ? undefined : { yaml: text, from: draft?.from ?? policy.hash });
    simulate.reset();
    apply.reset();
  }

  return (
    <>
      <Card
        title="memory.policy.yaml"
        about={
          draft ? (
            'A draft. Simulate it to see what it would treat differently.'
          ) : (
            <>
              In force since <Time at={policy.setAt} />.
            </>
          )
        }
        actions={
          isAdmin && (
            <>
              {draft && (
                <Button tone="quiet" onClick={() => edit(undefined)}>
                  Discard
                </Button>
              )}
              <Button
                icon={FlaskConical}
                disabled={!draft}
                busy={simulate.isPending}
                onClick={() => simulate.mutate(yaml)}
              >
                Simulate
              </Button>
              <Button
                tone="primary"
                disabled={!draft}
                busy={apply.isPending}
                onClick={() => (
                  simulate.reset(),
                  apply.mutate({ input: { yaml, expectedHash: draft?.from } }, { onSuccess: () => setDraft(undefined) })
                )}
              >
                Apply
              </Button>
            </>
          )
        }
      >
        <Failure error={simulate.error ?? apply.error ?? preset.error} />
        {apply.isSuccess && <Notice tone="good">The policy is in force. It rules what is decided from now on.</Notice>}
        {simulate.data && <Simulation {...simulate.data} />}
        <CodeBox label="Policy" rows={22} value={yaml} readOnly={!isAdmin} onChange={edit} />
      </Card>
      <div className="charts">
        {isAdmin && (
          <Card
            title="Start from a preset"
            about="Personal holds only planted instructions. Strict quarantines every new fact."
          >
            <div className="row">
              {PRESETS.map((name) => (
                <Button key={name} onClick={() => preset.mutate(name)}>
                  {words(name)}
                </Button>
              ))}
            </div>
          </Card>
        )}
        <Versions onOpen={edit} />
      </div>
    </>
  );
}

function Versions({ onOpen }: { onOpen(yaml: string): void }): ReactNode {
  return (
    <Card title="Versions" about="Each event names the one that was in force." flush>
      <Paged pages={usePages(PoliciesDocument, {})} empty={<p className="more">The default has never been changed.</p>}>
        {(versions) => (
          <ol className="list">
            {versions.map(({ hash, yaml, setAt }, index) => (
              <li key={index} className="row spread">
                <span className="meta">
                  <Hash value={hash} />
                  <Time at={setAt} />
                </span>
                <Button tone="quiet" onClick={() => onOpen(yaml)}>
                  Open
                </Button>
              </li>
            ))}
          </ol>
        )}
      </Paged>
    </Card>
  );
}
