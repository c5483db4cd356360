const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};

/** For the text and attributes of HTML and XML. XML has no way to write most control characters. */
export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"'\uFFFE\uFFFF]|[^\P{Cc}\t\n]/gu, (mark) => ENTITIES[mark] ?? "");
}

/** Plain text as one line of Markdown. An underscore inside a word means nothing there, and is left alone. */
export function escapeMarkdown(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(
      /[\\`*[\]<~]|&(?=#?\w+;)|(?<![a-zA-Z0-9])_|_(?![a-zA-Z0-9])|^[#>]|^[-+](?= )|(?<=^\d{1,9})[.)](?= )|(?<= )#$/g,
      "\\$&",
    );
}
