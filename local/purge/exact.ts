/** A way to a database that changes no value: Memtrail's own runner takes 1.0 for 1, and rounds large integers. */
import type { Connection, Database, Statement, Transaction } from '../../cypher/index.ts';

const ROWS_TOGETHER = 2_000;

/** Each statement is a transaction of its own. */
export interface Exact extends Transaction {
  /** The rows a few at a time, however many there are. */
  batches<Params, Row>(statement: Statement<Params, Row>, params: Params): AsyncGenerator<Row[]>;
}

export function exactly({ db, connection }: { db: Database; connection: Connection }): Exact {
  async function* batches<Params, Row>({ text }: Statement<Params, Row>, params: Params): AsyncGenerator<Row[]> {
    const session = db.exactDriver.session({ database: connection.database, fetchSize: ROWS_TOGETHER });
    try {
      const rows: Row[] = [];
      for await (const record of session.run(`CYPHER 25 ${text}`, params as object)) {
        if (rows.push(record.toObject() as Row) === ROWS_TOGETHER) yield rows.splice(0);
      }
      if (rows.length > 0) yield rows;
    } finally {
      await session.close();
    }
  }
  return {
    batches,
    async run<Params, Row>(statement: Statement<Params, Row>, params: Params): Promise<Row[]> {
      const all: Row[] = [];
      for await (const rows of batches(statement, params)) all.push(...rows);
      return all;
    },
  };
}
