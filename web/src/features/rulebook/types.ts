export interface Section {
  id: string;
  title: string;
  /** 1 for the opening of a chapter. */
  depth: number;
  /** Made at build time from our own Markdown. */
  html: string;
}

export interface Chapter {
  id: string;
  title: string;
  sections: Section[];
}
