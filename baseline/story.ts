import type { TestClient } from '../testing/client.ts';

const NOTES = `The Kongsfjord ferries weren't running on 3 March 2024; Zoë's café (Straße 12) re-opened at 09:30.
Mooring fees rose by 4.5% to €1,200. 東京の港は静かです。 Причал закрыт. 항구가 조용하다. ท่าเรือปิด
The children went there and bought two bigger knives, but I couldn't, wouldn't and didn't: ＣＯ₂ from C++ isn't ours. ⛴`;

/** Gives a new tenant every kind of record, and words that try how text is made into search terms. */
export async function tellStory(api: TestClient): Promise<void> {
  const maya = { speaker: 'Maya', conversation: 'spring' };
  await api.say('I live in Porto. My sister Leonor works at Nordlys.', {
    ...maya,
    at: '2021-02-01T12:00:00Z',
    externalId: 'm1',
    metadata: { channel: 'web' },
  });
  await api.say('Porto is lovely in spring.', {
    conversation: 'spring',
    role: 'ASSISTANT',
    at: '2021-02-01T12:01:00Z',
  });
  await api.say('I moved to Lisbon.', { ...maya, at: '2023-06-01T12:00:00Z' });
  await api.say('What a week it has been. I play the oboe.', { ...maya, externalId: 'm2' });
  await api.forget({ memories: (await api.facts({ contains: 'oboe' })).map(({ id }) => id as string) });

  for (const text of [
    'I was diagnosed with asthma.',
    'I go to church every Sunday.',
    'I am behind on my mortgage payments.',
  ]) {
    await api.say(text, maya);
  }
  const [approved, rejected] = await api.reviews();
  await api.decide(approved.id, true, { note: 'She asked for it to be kept.' });
  await api.decide(rejected.id, false);

  const triples = [{ subject: 'Aurora Shipping', relation: 'based_in', object: 'Bergen' }];
  await api.ingest([{ title: 'Harbour notes', text: NOTES, externalId: 'notes', triples }]);
  const entities = await api.entities();
  const [id, into] = ['Aurora Shipping', 'Nordlys'].map((wanted) => entities.find(({ name }) => name === wanted).id);
  await api.mutate('mergeEntities', { id, into }, 'id');

  const [{ memory }] = await api.remember('I prefer short answers.', { space: 'work' });
  await api.mutate('pinMemory', { id: memory.id }, 'id');
  await api.mutate('placeHold', { target: { space: 'work' }, reason: 'Case 7' }, 'id');
  await api.mutate('grantConsent', { space: 'work', purpose: 'support' }, 'id');
  await api.mutate('setPolicy', { yaml: 'preset: default\n' }, 'hash');
  await api.recall('Where does Maya live?');
}
