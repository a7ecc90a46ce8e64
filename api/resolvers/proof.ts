import { eraseWherever } from '../../core/operations/placement/index.ts';
import { issueReceipt, storeFilesOf } from '../../core/queries/proof/receipt.ts';
import { keyIdOf } from '../../core/queries/proof/signed.ts';
import { describeStoreFiles } from '../../core/queries/proof/store-files.ts';
import { verifyLedger } from '../../core/queries/proof/verify.ts';
import type { Resolvers } from '../generated/resolvers.ts';

export const resolvers: Resolvers = {
  Query: {
    verifyLedger: (_, { checkpoint }, { core, scope, signal }) => verifyLedger(core, scope, { checkpoint, signal }),
    publicKey: (_, __, { core: { keyring } }) => ({
      id: keyIdOf(keyring.publicKey),
      pem: keyring.publicKey.export({ type: 'spki', format: 'pem' }).toString(),
    }),
  },
  Mutation: {
    eraseTenant: (_, { input }, context) => {
      context.needOperator();
      return eraseWherever(context.servers, input.tenant);
    },
  },
  Erasure: {
    receipt: (erasure, _, { core, scope }) => issueReceipt(core, scope, erasure),
    async storeFiles(erasure, _, { core, scope }) {
      const files = await storeFilesOf(core, scope, erasure);
      return files && { ...files, detail: describeStoreFiles(files) };
    },
  },
};
