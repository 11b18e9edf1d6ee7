import { daleChall } from "dale-chall";
import { readBlocklist, scowlWords } from "./sources.ts";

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

/** The words of each shipped dictionary, by its id. */
export function curatedTiers(): Map<string, Tiers> {
  const standard = standardTiers();
  return new Map([
    ["standard", standard],
    ["everyday", everydayTiers(standard)],
  ]);
}

export function listText(id: string, tiers: Tiers): string {
  const lines = [
    `# name: ${id[0].toUpperCase()}${id.slice(1)}`,
    "# README.md gives the sources and their licences.",
    "# `npm run curate` writes this file anew, so keep lasting changes in blocklist/.",
    ...tiers.flatMap((words, index) => [`# tier: ${index + 1}`, ...words]),
  ];
  return `${lines.join("\n")}\n`;
}
