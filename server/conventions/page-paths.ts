/**
 * The one place that turns a page's id into its URL and files. An id is not percent-encoded, and neither is the
 * path of a file in a build. `base` begins and ends with a slash.
 */
export const HOME_ID = "index";

export function htmlFileOf(id: string): string {
  return id === HOME_ID ? "index.html" : `${id}/index.html`;
}

export function twinFileOf(id: string): string {
  return `${id}.md`;
}

export function fileUrl(base: string, file: string): string {
  return base + encodePart(file);
}

export function pageUrl(base: string, id: string, anchor = ""): string {
  const path = id === HOME_ID ? base : `${fileUrl(base, id)}/`;
  return anchor ? `${path}#${encodePart(anchor)}` : path;
}

export function sectionId(id: string, anchor: string): string {
  return anchor ? `${id}#${anchor}` : id;
}

/** Parentheses and `&` are encoded too, so that the result can stand in a Markdown link as it is. */
function encodePart(text: string): string {
  if (/^[\w./-]*$/.test(text)) return text;
  return encodeURI(text).replace(/[#?()&]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}
