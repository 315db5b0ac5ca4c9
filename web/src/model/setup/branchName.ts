import { t } from "../i18n";

/** A name has up to 80 characters, and the branch's number and date take the rest. */
const maxTitleLength = 50;

/** The end of the message "saved.branch", in either language. */
const branchSuffix = / \((?:branch |分岐)(\d{1,6})[,、][^()]*\)$/;

function shortened(title: string): string {
  const characters = [...title];
  if (characters.length <= maxTitleLength) return title;
  // An emoji may be cut after one of its joiners.
  const start = characters.slice(0, maxTitleLength - 3).join("");
  return `${start.replace(/[\s\u200d]+$/, "")}...`;
}

const familyOf = (title: string): string => shortened(title.replace(branchSuffix, ""));

/** Names a branch after the original game, with the next unused branch number. */
export function branchName(parentTitle: string, date: string, existing: string[]): string {
  const title = familyOf(parentTitle);
  const family = [parentTitle, ...existing].filter((name) => familyOf(name) === title);
  const numbers = family.map((name) => Number(branchSuffix.exec(name)?.[1] ?? 0));
  return t("saved.branch", { title, number: Math.max(...numbers) + 1, date });
}
