// Cuts the typefaces down to the letters that Tenka shows: npm run fonts [FOLDER]. "make web" runs it.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import subsetFont from "subset-font";
import { catalogue } from "../src/model/i18n/catalogue";

const root = join(import.meta.dirname, "../..");
const output = process.argv[2] ?? join(root, "web/src/ui/fonts");
const packaged = (path: string) => readFileSync(join(root, "web/node_modules", path));

const range = (first: number, last: number) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, i) => first + i));

/** Wherever a sentence or a built-in name is written. */
const sources = ["web/src", "internal/scenario/data", "internal/match", "internal/online", "internal/cartridge"]
  .flatMap((folder) => readdirSync(join(root, folder), { recursive: true }).map((name) => `${folder}/${name}`))
  .filter((path) => /\.(tsx?|toml|go)$/.test(path) && !/test|\.gen\./.test(path));
const read = (paths: string[]) => paths.map((path) => readFileSync(join(root, path), "utf8")).join("");
const japaneseIn = (text: string) => [...new Set(text.match(/[\u3000-\u9fff\uff00-\uffef]/g))].sort();

/** What a newcomer's start page can say: the messages that its files name, and the daily challenge's goal. */
function startPageText(): string {
  const files = /\/(StartPage|HostedStart|TitlePage|NextSteps|Page|SiteNotice|BackupButton)\.tsx$/;
  const code = read(sources.filter((path) => files.test(path)));
  const isShown = (key: string) => code.includes(`"${key}"`) || /^goal\.(fiefs|take|survive)$/.test(key);
  return code + Object.entries(catalogue).flatMap(([key, [, japanese]]) => (isShown(key) ? japanese : []));
}

// Players type names too, so Latin-1, the macrons and all kana are kept, whether or not a sentence has them.
const latin = `${range(0x20, 0x7e)}${range(0xa0, 0xff)}ĀāĒēĪīŌōŪū–—‘’“”•…−≈≤≥`;
const kana = range(0x3041, 0x30ff);
const japanese = japaneseIn(kana + read(sources));
// The start page's letters are a file of their own, which keeps a first load in Japanese within its budget.
// The daily challenge may name any lord or fief, but never in bold.
const builtInNames = read(sources.filter((path) => path.endsWith(".toml")));
const firstLetters = { 400: japaneseIn(startPageText() + builtInNames), 700: japaneseIn(startPageText()) };

const crimson = (style: string) => `@expo-google-fonts/crimson-pro/${style}/CrimsonPro_${style}.ttf`;
const shippori = (weight: number) =>
  `@fontsource/shippori-mincho/files/shippori-mincho-japanese-${weight}-normal.woff2`;
const latinSubsets = [
  { name: "latin-400", source: crimson("400Regular"), letters: [...latin] },
  { name: "latin-700", source: crimson("700Bold"), letters: [...latin] },
];
// Shippori's medium weight matches Crimson's regular.
const japaneseSubsets = ([400, 700] as const).flatMap((weight) => {
  const first = firstLetters[weight];
  const rest = japanese.filter((letter) => !first.includes(letter));
  const source = shippori(Math.max(weight, 500));
  return [
    { name: `japanese-rest-${weight}`, source, weight, letters: rest },
    { name: `japanese-first-${weight}`, source, weight, letters: first },
  ];
});

// A browser tries the last face first, so only that one has to list its letters.
function fontFace({ name, weight, letters }: (typeof japaneseSubsets)[number]): string {
  const listed = letters.map((letter) => `U+${letter.charCodeAt(0).toString(16)}`);
  return `@font-face {
  font-family: "Shippori Mincho";
  src: url("./${name}.gen.woff2");
  font-weight: ${weight};
  font-display: swap;
  unicode-range: ${name.includes("first") ? listed : "U+3000-9fff, U+ff00-ffef"};
}
`;
}

const licenceNameIds = [13, 14];
const options = {
  targetFormat: "woff2" as const,
  preserveNameIds: licenceNameIds,
  keepFeatures: ["kern", "liga", "lnum", "tnum"],
  noHinting: true,
};

mkdirSync(output, { recursive: true });
for (const { name, source, letters } of [...latinSubsets, ...japaneseSubsets]) {
  writeFileSync(join(output, `${name}.gen.woff2`), await subsetFont(packaged(source), letters.join(""), options));
}
writeFileSync(join(output, "japanese.gen.css"), japaneseSubsets.map(fontFace).join(""));
