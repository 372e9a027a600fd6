// When loaded before the adapter, this turns its store into one that checks and then acts: it takes no locks.
import pg from "pg";

const { query } = pg.Client.prototype;

/** @type {(this: pg.Client, text: string, ...rest: unknown[]) => unknown} */
function queryWithoutLocks(text, ...rest) {
  return Reflect.apply(query, this, [text.replace("pg_advisory_xact_lock(id)", "id"), ...rest]);
}

pg.Client.prototype.query = queryWithoutLocks;
