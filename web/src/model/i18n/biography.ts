type Text = readonly [english: string, japanese: string];

/** A model wrote these from general knowledge of history. */
export interface Biography {
  life: Text;
  /** Where the game departs from history, or history is unsure. */
  caveat?: Text;
  /** The caveat applies only to scenarios that begin before, or after, this year. */
  before?: number;
  after?: number;
}

/** By the lord's name in the scenario. */
export type Biographies = Record<string, Biography>;
