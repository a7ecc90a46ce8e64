/** Stripe's webhook: a subscription whose metadata names a tenant decides that tenant's plan. */
import { promisify } from 'node:util';
import express, { type RequestHandler } from 'express';
import { z } from 'zod';
import { Refusal } from '../core/base/errors.ts';
import type { BillingNotice } from '../core/base/records.ts';
import { recordBilling } from '../core/commands/plans/assign.ts';
import { reachTenant } from '../core/commands/plans/tenant.ts';
import { needPackages } from '../core/models/optional.ts';
import type { Servers } from '../core/operations/placement/index.ts';
import type { Routes } from './http.ts';

const MOST_BYTES = 1024 * 1024;
const TYPES = ['created', 'updated', 'deleted'].map((change) => `customer.subscription.${change}`);
/** While Stripe is still trying to collect, the customer keeps the plan. */
const PAYING = ['trialing', 'active', 'past_due'];
/** Stripe never revives a subscription from these. */
const ENDED = ['canceled', 'incomplete_expired'];

const subscription = z.object({
  id: z.string(),
  status: z.string(),
  metadata: z.object({ memtrail_tenant: z.string().trim().toLowerCase().nullish() }).nullish(),
  items: z.object({ data: z.array(z.object({ price: z.object({ id: z.string() }) })) }),
});
type Subscription = z.output<typeof subscription>;

const subscriptionEvent = z.object({
  id: z.string(),
  type: z.string(),
  created: z.int(),
  data: z.object({
    object: subscription,
    // Only what changed is here, down to the members of `metadata` and `items`.
    previous_attributes: subscription
      .extend({ items: subscription.shape.items.partial().catch({}) })
      .partial()
      .nullish(),
  }),
});

/** No routes unless `MEMTRAIL_STRIPE_WEBHOOK_SECRET` is set. */
export async function stripeRoutes(env: NodeJS.ProcessEnv, servers: Servers): Promise<Routes> {
  const { quotas, log } = servers.main;
  const secret = env.MEMTRAIL_STRIPE_WEBHOOK_SECRET?.trim();
  if (!secret) return {};
  if (!secret.startsWith('whsec_')) {
    const problem = 'MEMTRAIL_STRIPE_WEBHOOK_SECRET must be the endpoint’s signing secret, which starts with whsec_.';
    throw new Refusal('BAD_USER_INPUT', problem);
  }
  const prices = new Set(quotas?.plans.all.flatMap(({ stripePrices }) => stripePrices));
  if (prices.size === 0) {
    throw new Refusal('BAD_USER_INPUT', 'Stripe’s webhook needs MEMTRAIL_PLANS, with stripePrices under some plan.');
  }
  needPackages('Stripe’s webhook', ['stripe']);
  // No client is made, so nothing is ever sent to Stripe, telemetry included.
  const { webhooks } = (await import('stripe')).default;
  const readBytes = promisify(express.raw({ type: () => true, limit: MOST_BYTES, inflate: false }));

  function verified(body: Buffer, signature = ''): { type: string } {
    try {
      return webhooks.constructEvent(body, signature, secret!);
    } catch {
      throw new Refusal('BAD_USER_INPUT', 'This is not an event that Stripe signed in the last five minutes.');
    }
  }

  /** False for a tenant that does not exist, which trying again would not mend. */
  async function deliver(tenant: string, notice: BillingNotice): Promise<boolean> {
    const { event } = notice;
    if (notice.to.length > 0 && !notice.to.some((price) => prices.has(price))) {
      log.warn({ event, prices: notice.to }, 'No plan lists the prices of a Stripe subscription');
    }
    try {
      await recordBilling(...(await reachTenant(servers, tenant, 'stripe')), notice);
      return true;
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'NOT_FOUND')) throw error;
      log.warn({ event }, 'A Stripe subscription names a tenant that does not exist');
      return false;
    }
  }

  const webhook: RequestHandler = async (request, response, next) => {
    if (request.method !== 'POST' || request.path !== '/') return next();
    await readBytes(request, response);
    const event = verified(request.body as Buffer, request.get('stripe-signature'));
    const notices = TYPES.includes(event.type) ? noticesIn(event) : [];
    const delivered = await Promise.all(notices.map(([tenant, notice]) => deliver(tenant, notice)));
    response.json({ recorded: delivered.includes(true) });
  };
  return { '/webhooks/stripe': webhook };
}

/** One for each tenant that the event concerns: two, where the subscription passes from one to another. */
function noticesIn(given: unknown): [tenant: string, notice: BillingNotice][] {
  const { data: event, error } = subscriptionEvent.safeParse(given);
  if (error) throw new Refusal('BAD_USER_INPUT', `The event has no valid ${error.issues[0]?.path.join('.')}.`);
  const { object: now, previous_attributes: was } = event.data;
  const before: Subscription = {
    id: now.id,
    status: was?.status ?? now.status,
    metadata: { ...now.metadata, ...was?.metadata },
    items: { data: was?.items?.data ?? now.items.data },
  };
  const tenants = new Set([now, before].flatMap(({ metadata }) => metadata?.memtrail_tenant || []));
  return [...tenants].map((tenant) => {
    const paid = ({ status, metadata, items }: Subscription): string[] =>
      metadata?.memtrail_tenant === tenant && PAYING.includes(status)
        ? items.data.map(({ price }) => price.id).sort()
        : [];
    const from = event.type.endsWith('.created') ? null : paid(before);
    const ended = event.type.endsWith('.deleted') || ENDED.includes(now.status);
    return [tenant, { subscription: now.id, event: event.id, second: event.created, from, to: paid(now), ended }];
  });
}
