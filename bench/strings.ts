/** The usual way to write a cheating hangman: group an array of strings in a Map. */
export function largestFamily(words: readonly string[], letter: string): string[] {
  const families = new Map<string, string[]>();
  for (const word of words) {
    let pattern = "";
    for (let at = 0; at < word.length; at++) pattern += word[at] === letter ? letter : "_";
    const family = families.get(pattern);
    if (family) family.push(word);
    else families.set(pattern, [word]);
  }
  let largest: string[] = [];
  for (const family of families.values()) if (family.length > largest.length) largest = family;
  return largest;
}
