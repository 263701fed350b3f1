/** The saved data in memory. The page reads only this, so it works the same when the browser will store nothing. */

import { open, read, write, type Database } from "./database";
import { NOTHING, supersedes, TABLES, type Ids, type Row, type Tables } from "./rows";

export interface Saved extends Tables {
  isLoaded: boolean;
  /** Why some of it will be gone after this visit. */
  trouble?: "full" | "forbidden";
}

interface Change {
  saved: Partial<Tables>;
  removed: Ids;
}

/** The tables after a change. One that it does not touch keeps its identity. */
function changed(tables: Tables, { saved, removed }: Change): Tables {
  const after = TABLES.map((table) => {
    if (!saved[table]?.length && !removed[table]?.length) return [table, tables[table]];
    const rows = new Map<string, Row>(tables[table].map((row) => [row.id, row]));
    for (const id of removed[table] ?? []) rows.delete(id);
    for (const row of saved[table] ?? []) if (supersedes(row, rows.get(row.id))) rows.set(row.id, row);
    return [table, [...rows.values()]];
  });
  return Object.fromEntries(after) as Tables;
}

const idsOf = (tables: Partial<Tables>): Ids =>
  Object.fromEntries(TABLES.map((table) => [table, tables[table]?.map(({ id }) => id)]));

export const isEmpty = (tables: Tables): boolean => TABLES.every((table) => tables[table].length === 0);

export class Store {
  state: Saved = { ...NOTHING, isLoaded: false };
  private unsaved = NOTHING;
  private readonly listeners = new Set<() => void>();
  private readonly otherTabs = new BroadcastChannel("tactica");
  private readonly database = this.load();

  constructor() {
    this.otherTabs.onmessage = ({ data }: MessageEvent<Change>) =>
      void this.database.then(() => this.set(changed(this.state, data)));
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Adds rows. It gives false if they are kept for this visit only. */
  save(saved: Partial<Tables>): Promise<boolean> {
    return this.change({ saved, removed: {} });
  }

  /** Removes rows, and tries the room that this makes on what did not fit. */
  async remove(removed: Ids): Promise<boolean> {
    if (!(await this.change({ saved: {}, removed }))) return false;
    if (this.state.trouble) await this.save(this.unsaved);
    return true;
  }

  private async load(): Promise<Database | undefined> {
    try {
      const database = await open();
      const stored = { ...NOTHING, ...(await read(database)) };
      this.set({ ...changed(stored, { saved: this.state, removed: {} }), isLoaded: true });
      return database;
    } catch {
      this.set({ isLoaded: true, trouble: "forbidden" });
      return undefined;
    }
  }

  private async change(change: Change): Promise<boolean> {
    this.set(changed(this.state, change));
    this.unsaved = changed(this.unsaved, { saved: {}, removed: change.removed });
    const database = await this.database;
    if (!database) return false;
    try {
      await write(database, change.saved, change.removed);
    } catch (error) {
      this.unsaved = changed(this.unsaved, change);
      this.set({ trouble: error instanceof Error && error.name === "QuotaExceededError" ? "full" : "forbidden" });
      return false;
    }
    this.unsaved = changed(this.unsaved, { saved: {}, removed: idsOf(change.saved) });
    if (this.state.trouble && isEmpty(this.unsaved)) this.set({ trouble: undefined });
    this.otherTabs.postMessage(change);
    return true;
  }

  private set(part: Partial<Saved>): void {
    this.state = { ...this.state, ...part };
    for (const listener of this.listeners) listener();
  }
}
