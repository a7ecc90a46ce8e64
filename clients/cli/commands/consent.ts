import type { Command } from 'commander';
import {
  type ConsentFieldsFragment,
  ConsentsDocument,
  GrantConsentDocument,
  WithdrawConsentDocument,
} from '../../generated/operations.ts';
import { moment } from '../arguments.ts';
import { action, spaceOption } from '../frame.ts';
import { listed } from '../listing.ts';
import { table } from '../table.ts';

export function define(command: Command): void {
  action(
    command.command('list', { isDefault: true }).description("list a space's consents").addOption(spaceOption()),
    async (frame) =>
      listed(
        frame,
        frame.client.paginate(ConsentsDocument, { space: await frame.space() }, (page) => page.consents),
        consentTable,
      ),
  );

  const recording = (name: string): Command =>
    command
      .command(name)
      .description(`${name} consent`)
      .argument('<purpose>', 'what a recall states as its purpose')
      .argument('[category]', "one of the policy's categories, such as health (default: all of the space's memory)")
      .addOption(spaceOption());

  const grant = recording('grant').option('--expires <date>', 'when it runs out (default: never)', moment);
  action<{ expires?: string }>(grant, async ({ args: [purpose = '', category], options, client, space, print }) => {
    const input = { space: await space(), purpose, category, expiresAt: options.expires };
    print((await client.request(GrantConsentDocument, { input })).grantConsent, (consent) => consentTable([consent]));
  });

  action(recording('withdraw'), async ({ args: [purpose = '', category], client, space, print }) => {
    const input = { space: await space(), purpose, category };
    print((await client.request(WithdrawConsentDocument, { input })).withdrawConsent, (consent) =>
      consentTable([consent]),
    );
  });
}

function consentTable(consents: ConsentFieldsFragment[]): string {
  const rows = consents.map((c) => [
    c.state.toLowerCase(),
    c.category ?? '(all)',
    c.changedAt.slice(0, 10),
    c.expiresAt?.slice(0, 10),
    c.purpose,
  ]);
  return rows.length > 0 ? table(['state', 'category', 'since', 'expires', 'purpose'], rows) : 'No consents.';
}
