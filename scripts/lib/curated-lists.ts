import { daleChall } from "dale-chall";
import { readBlocklist, scowlWords } from "./word-sources.ts";

/** Tiers 1 to 5. */
const SCOWL_SIZES = [10, 20, 35, 40, 50];

/** Sorted words for each tier, the commonest tier first. */
type Tiers = readonly (readonly string[])[];

function standardTiers(): Tiers {
  const excluded = new Set([...readBlocklist("blocked"), ...readBlocklist("non-words")]);
  return SCOWL_SIZES.map((size) => {
    const words = new Set([...scowlWords("english", size), ...scowlWords("american", size)]);
    const kept = [...words].filter((word) => /^[a-z]{3,}$/.test(word) && !excluded.has(word));
    for (const word of kept) excluded.add(word);
    return kept.sort();
  });
}

function everydayTiers(standard: Tiers): Tiers {
  const known = new Set(daleChall);
  for (const word of readBlocklist("not-for-children")) known.delete(word);
  return standard.map((words) => words.filter((word) => known.has(word)));
}

function listText(name: string, source: string, tiers: Tiers): string {
  const lines = [
    `# name: ${name}`,
    `# ${source} See README.md for the credits.`,
    "# `npm run curate` writes this file anew, so keep lasting changes in blocklist/.",
    ...tiers.flatMap((words, index) => [`# tier: ${index + 1}`, ...words]),
  ];
  return `${lines.join("\n")}\n`;
}

/** The text of each shipped dictionary, by file name. */
export function curatedLists(): Map<string, string> {
  const standard = standardTiers();
  const everyday = everydayTiers(standard);
  return new Map([
    ["standard.txt", listText("Standard", "From SCOWL.", standard)],
    ["everyday.txt", listText("Everyday", "From the Dale-Chall list and SCOWL.", everyday)],
  ]);
}
