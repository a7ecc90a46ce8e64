import { expect, test } from '@jest/globals';
import { useService } from '../../testing/service.ts';
import { trustedScope } from '../base/scope.ts';
import { observe } from '../commands/capture/capture.ts';
import type { Core } from '../commands/core.ts';

const service = useService();

test('a statement that a withdrawal of consent overtakes is withheld with the rest', async () => {
  const api = await service.tenant();
  const consent = (name: string) => api.mutate(name, { space: 'main', purpose: 'care', category: 'health' }, 'state');
  await api.mutate('setPolicy', { yaml: 'preset: personal' }, 'hash');
  const extractor: Core['extractor'] = (said) => consent('withdrawConsent').then(() => service.core.extractor(said));
  const messages = [{ text: 'I was diagnosed with asthma.', role: 'USER' as const }];
  await observe({ ...service.core, extractor }, trustedScope(api.tenant, 'operator'), { space: 'main', messages });
  expect(JSON.stringify(await api.memories())).not.toContain('asthma');
  await consent('grantConsent');
  expect(JSON.stringify(await api.memories())).toContain('asthma');
});
