import { expect, test } from "vitest";
import { language } from "../i18n";
import { branchName } from "./branchName";

test("a branch, and a branch of it, each have a name of their own, in either language", () => {
  language.value = "en";
  const first = branchName("Oda", "Fall 1561", ["Oda", "Takeda (branch 7, Fall 1561)"]);
  expect(first).toBe("Oda (branch 1, Fall 1561)");
  expect(branchName("Oda", "Fall 1561", [first])).toBe("Oda (branch 2, Fall 1561)");
  language.value = "ja";
  const second = branchName(first, "1560年 春", [first]);
  expect(second).toBe("Oda (分岐2、1560年 春)");
  language.value = "en";
  expect(branchName(second, "Spring 1560", [])).toBe("Oda (branch 3, Spring 1560)");
});

test("the longest title gives branches of at most 80 characters", () => {
  language.value = "en";
  const first = branchName("🏯".repeat(80), "Summer 1561", []);
  expect(first).toBe(`${"🏯".repeat(47)}... (branch 1, Summer 1561)`);
  expect(branchName("🏯".repeat(80), "Summer 1561", [first])).toBe(first.replace("branch 1", "branch 2"));
  expect([...branchName(first.replace("branch 1", "branch 999"), "Summer 1561", [])].length).toBeLessThanOrEqual(80);
});
