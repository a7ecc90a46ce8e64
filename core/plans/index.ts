/** Plans: what each tenant may use in a month, and who decides which plan it is on. */
export { assignPlan, readPlan, recordBilling } from './assign.ts';
export { type Plans, readPlans } from './file.ts';
export { createQuotas, type Demand, type Quotas } from './quotas.ts';
export { reachTenant } from './tenant.ts';
