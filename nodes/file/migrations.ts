import type { JsonObject } from '../document/rig.ts';

export const FORMAT_NAME = 'rigwright';

type Migration = (file: JsonObject) => JsonObject;

/** The first turns a file of version 1 into one of version 2, and so on. Add to the end; never change a released one. */
const MIGRATIONS: readonly Migration[] = [];

export const FORMAT_VERSION = MIGRATIONS.length + 1;

/** Brings a file of an earlier version up to date. */
export function migrate(file: JsonObject, version: number, migrations = MIGRATIONS): JsonObject {
  return migrations.slice(version - 1).reduce((older, migration) => migration(older), file);
}
