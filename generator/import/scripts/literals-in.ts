const LITERAL = /^([ \t]*)"?([\w-]+)"?[ \t]*[:=][ \t]*(?:(["'`])([^\n$\\]*?)\3|([^\s"'`{[][^\n,(]*$))/gm;

/** What can be read of settings that fail as a whole: each key's plain value, where it is indented least. */
export function literalsIn(text: string): Record<string, string> {
  const found = [...text.matchAll(LITERAL)].filter(([, indent, , quote]) => quote || !indent);
  const innermostFirst = found.reverse().sort((a, b) => (b[1]?.length ?? 0) - (a[1]?.length ?? 0));
  return Object.fromEntries(innermostFirst.map(([, , key, , quoted, bare]) => [key, quoted ?? bare]));
}
