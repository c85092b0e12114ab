import { Dexie, type Table } from 'dexie';

interface Listed {
  id: string;
  name: string;
}

interface Files {
  aff: string;
  dic: string;
}

/** Imported spelling dictionaries. The names are kept apart, so that listing them reads no words. */
const store = new Dexie('wheelhouse-dictionaries') as Dexie & {
  names: Table<Listed, string>;
  files: Table<Files & { id: string }, string>;
};

store.version(1).stores({ names: 'id, name', files: 'id' });

export function listDictionaries(): Promise<Listed[]> {
  return store.names.orderBy('name').toArray();
}

export async function dictionaryFiles(id: string): Promise<Files> {
  const files = await store.files.get(id);
  if (!files) throw new Error('The dictionary is gone.');
  return files;
}

/** All or none. One of the same name is replaced. Gives their ids. */
export function keepDictionaries(dictionaries: (Files & { name: string })[]): Promise<string[]> {
  return store.transaction('rw', store.names, store.files, async () => {
    const ids = [];
    for (const { name, aff, dic } of dictionaries) {
      for (const old of await store.names.where({ name }).primaryKeys()) await removeDictionary(old);
      const id = crypto.randomUUID();
      await Promise.all([store.names.add({ id, name }), store.files.add({ id, aff, dic })]);
      ids.push(id);
    }
    return ids;
  });
}

export async function removeDictionary(id: string): Promise<void> {
  await Promise.all([store.names.delete(id), store.files.delete(id)]);
}
