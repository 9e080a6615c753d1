/** Counts in words: "1 hook", "2,000 hooks". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

/** Groups an integer's digits. `toLocaleString` would load the locale tables, which delays the first screen. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** The message of whatever was thrown. */
export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A test for lower-case text that holds every word of the query, in any order. */
export function matchesWords(query: string): (lowered: string) => boolean {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  return (lowered) => words.every((word) => lowered.includes(word));
}

/** Capitalises a phrase from the backend, unless it starts with a name from the user's files. */
export function sentence(phrase: string): string {
  return phrase.replace(/^[a-z](?=[a-z]*[ ,:])/, (letter) => letter.toUpperCase());
}
