// biome-ignore-all lint/style/noRestrictedImports: the path is the only way to name the file that this one replaces
// tsconfig.json gives openapi-fetch this file in place of its own helper types. Its Readable and Writable turn every
// tuple into an array, so that no reply would fit its generated type. They exist for read-only and write-only fields,
// which Tenka's API does not have.
export type * from "../../node_modules/openapi-typescript-helpers/dist/index.mjs";
export type Readable<T> = T;
export type Writable<T> = T;
