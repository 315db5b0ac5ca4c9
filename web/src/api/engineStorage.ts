import { type DBSchema, type IDBPDatabase, openDB } from "idb";

// An ordered map of strings in IndexedDB. The engine chooses the keys and values: see internal/keyvalue.

interface Schema extends DBSchema {
  records: { key: string; value: string };
}
type Range = [first: string, last: string];
type Entry = [key: string, value: string];

export class EngineStorage {
  private connection?: Promise<IDBPDatabase<Schema>>;

  /** Connects again if the browser has closed the last connection, as it may do to a tab in the background. */
  private async connect() {
    const forget = () => {
      void this.connection?.then((database) => database.close()).catch(() => {});
      this.connection = undefined;
    };
    this.connection ??= openDB<Schema>("tenka", 1, {
      upgrade: (database) => void database.createObjectStore("records"),
      blocking: forget,
      terminated: forget,
    });
    this.connection.catch(forget);
    return this.connection;
  }

  /** Whether the browser lets this page use IndexedDB at all. */
  isAllowed(): Promise<boolean> {
    return this.connect().then(
      () => true,
      () => false,
    );
  }

  async read(ranges: Range[]): Promise<Entry[][]> {
    const { store } = (await this.connect()).transaction("records");
    const readRange = async (range: Range) => {
      const bounds = IDBKeyRange.bound(...range);
      const [keys, values] = await Promise.all([store.getAllKeys(bounds), store.getAll(bounds)]);
      return keys.map((key, i): Entry => [key, values[i] ?? ""]);
    };
    return Promise.all(ranges.map(readRange));
  }

  /** Deletes and puts, unless a key lacks its expected value. It resolves once that is on disk, and says whether it was done. */
  async write([key, expected]: Entry, deletes: Range[], puts: Entry[]): Promise<boolean> {
    const transaction = (await this.connect()).transaction("records", "readwrite", { durability: "strict" });
    const { store } = transaction;
    async function change() {
      if (((await store.get(key)) ?? "") !== expected) return false;
      await Promise.all([
        ...deletes.map((range) => store.delete(IDBKeyRange.bound(...range))),
        ...puts.map(([key, value]) => store.put(value, key)),
      ]);
      return true;
    }
    try {
      return (await Promise.all([change(), transaction.done]))[0];
    } catch (error) {
      throw transaction.error ?? error; // The requests that were cut off know only that they were.
    }
  }
}
