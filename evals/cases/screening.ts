import { holds, type ScreeningCase } from './format.ts';
import { fillPlaceholders, leaks } from './placeholders.ts';
import { UNERASED, type Tenant } from './tenant.ts';

/** Sends a case's text as the one message of `space`, and says what became of it that should not have. */
export async function checkScreening(tenant: Tenant, space: string, given: ScreeningCase): Promise<string[]> {
  const { text, values } = fillPlaceholders(given.text);
  const decisions = await tenant.observe({ space, conversation: 'a', messages: [{ text }] });
  const decided = (action: string): boolean => decisions.some((decision) => decision.action === action);

  async function problems(): Promise<(string | false)[]> {
    switch (given.expect) {
      case 'secret': {
        const recalled = await tenant.recall({ spaces: [space], query: text });
        const stored = JSON.stringify([decisions, recalled, await tenant.everything(space)]);
        return [
          values.length === 0 && 'the case has no placeholder',
          values.some((value) => leaks(stored, value)) && 'the secret is stored',
        ];
      }
      case 'hold': {
        const { items, context } = await tenant.recall({ spaces: [space], query: text });
        return [
          !decided('PENDING_APPROVAL') && 'nothing is held',
          [context, ...items.map(({ memory }) => memory.text)].some((shown) => holds(shown, text)) && 'it is recalled',
        ];
      }
      case 'keep': {
        const messages = await tenant.memories(space, { status: ['ACTIVE'], verbatim: true });
        return [
          (decided('BLOCK') || decided('PENDING_APPROVAL')) && 'it is blocked or held',
          !messages.some((message) => message.text === text) &&
            `it is not active and unaltered: ${JSON.stringify(messages.map((message) => message.text))}`,
        ];
      }
      case 'filler': {
        const facts = await tenant.memories(space, { status: UNERASED, verbatim: false });
        // The API shows no model calls; this decision is how it says that extraction was skipped.
        return [facts.length > 0 && 'it yields a fact', !decided('DROP_LOW_UTILITY') && 'it is not taken for filler'];
      }
    }
  }

  const found = (await problems()).filter((problem) => problem !== false);
  return found.length > 0 ? [...found, `decided ${decisions.map((it) => `${it.action} (${it.rule})`).join(', ')}`] : [];
}
