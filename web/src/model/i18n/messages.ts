/** One part of the catalogue: each message in English, then in Japanese. */
export type Messages = Record<string, readonly [english: string, japanese: string]>;
