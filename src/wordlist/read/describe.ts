import type { WordList } from "../types.ts";

/** The report as lines that are safe to print on a terminal. */
export function describeReport({ report }: WordList): string[] {
  return [
    ...report.notes,
    `Kept ${report.kept}.`,
    ...report.setAside.map(
      (each) => `Set aside ${each.count} (${each.reason}): ${each.examples.join(", ")}`,
    ),
  ];
}
