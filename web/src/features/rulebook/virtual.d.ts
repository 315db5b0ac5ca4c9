declare module "virtual:rule-book" {
  export const chapters: import("./types").Chapter[];
}
