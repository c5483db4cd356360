const ONLY_FRONT_MATTER = /^---\n(?:(?!---).*\n)*---\s*$/;
const URL_LINE = /^url: *["']?((?:https?:\/)?\/[^\s"'<>[\]]*)["']? *$/m;

/** In Mintlify, a page with a `url` and no text is a link in the sidebar. Here its text is that link. */
export function linkPageText(text: string): string {
  const url = text.length < 5000 && ONLY_FRONT_MATTER.test(text) ? URL_LINE.exec(text)?.[1] : undefined;
  return url ? `${text.trimEnd()}\n\n[${url}](<${url}>)\n` : text;
}
