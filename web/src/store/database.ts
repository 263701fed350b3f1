/** The tables in IndexedDB. A change is one transaction, so one that fails leaves all as it was. */

import { openDB, type IDBPDatabase } from "idb";
import { supersedes, TABLES, type Ids, type Row, type Tables } from "./rows";

/** A row with its place in the order of saving, which its id does not give. */
interface Placed {
  place: number;
  row: Row;
}

let lastPlace = 0;
const nextPlace = () => (lastPlace = Math.max(lastPlace + 1, Date.now() * 1000));

export type Database = IDBPDatabase;

export async function open(): Promise<Database> {
  const database: Database = await openDB("tactica", 2, {
    upgrade: (made) => {
      const missing = TABLES.filter((table) => !made.objectStoreNames.contains(table));
      for (const table of missing) made.createObjectStore(table, { keyPath: "row.id" });
    },
    // A later version of the app, in another tab, is waiting to upgrade it.
    blocking: () => database.close(),
  });
  return database;
}

export async function read(database: Database): Promise<Partial<Tables>> {
  const tables = TABLES.map(async (table) => {
    const placed = (await database.getAll(table)) as Placed[];
    return [table, placed.sort((a, b) => a.place - b.place).map(({ row }) => row)];
  });
  return Object.fromEntries(await Promise.all(tables)) as Partial<Tables>;
}

/** Each row is compared with the one that is stored, which another tab may have written. */
export async function write(database: Database, saved: Partial<Tables>, removed: Ids): Promise<void> {
  const transaction = database.transaction(TABLES, "readwrite");
  const requests = TABLES.flatMap((table) => {
    const rows = transaction.objectStore(table);
    const put = async (row: Row) => {
      const old = (await rows.get(row.id)) as Placed | undefined;
      if (supersedes(row, old?.row)) await rows.put({ place: old?.place ?? nextPlace(), row });
    };
    return [...(removed[table] ?? []).map((id) => rows.delete(id)), ...(saved[table] ?? []).map(put)];
  });
  try {
    await Promise.all([transaction.done, ...requests]);
  } catch (error) {
    // A request that the browser refused has ended the transaction. One that threw has not.
    if (transaction.error) throw transaction.error;
    transaction.abort();
    throw error;
  }
}
