/** Lines in the syntax of .gitignore, as globs from the top: a pattern with no inner slash matches at any depth. */
export function ignoreGlobs(text = ""): string[] {
  return text
    .split("\n")
    .map((line) => line.replace(/(?:^|\s)#.*/, "").trim())
    .filter(Boolean)
    .map((line) => line.replace(/^(!?)(?=[^/!][^/]*\/?$)/, "$1**/").replace(/^(!?)\//, "$1"));
}
