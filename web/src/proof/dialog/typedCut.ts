/** Undoes what a phone's keyboard or a paste does to plain text, which is all that a cut may hold. */
export function typedCut(typed: string): string {
  return typed
    .normalize("NFKC")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/\p{Cf}/gu, "")
    .replace(/\s+/g, " ")
    .trim();
}
