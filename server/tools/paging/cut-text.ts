/** Longer than any real title, heading or version. */
const MAX_LABEL = 300;

/**
 * Where a piece of `text` that begins at `start` ends, given `room` characters. It ends after a line where that keeps
 * most of the room, never inside a surrogate pair, and always after `start`.
 */
export function cutPoint(text: string, start: number, room: number): number {
  if (start + room >= text.length) return text.length;
  const lineEnd = text.slice(start, start + room).lastIndexOf("\n") + 1;
  if (lineEnd > room * 0.8) return start + lineEnd;
  const end = characterStart(text, start + room);
  return end > start ? end : characterStart(text, start + 2);
}

export function characterStart(text: string, index: number): number {
  return (text.codePointAt(index - 1) ?? 0) > 0xffff ? index - 1 : index;
}

/** For names and previews, whose whole text is on their page. */
export function clip(text: string, length = MAX_LABEL): string {
  return text.length <= length ? text : `${text.slice(0, characterStart(text, length - 1))}…`;
}

/** The most text that one result holds, whatever the caller asks for. */
export const MAX_TEXT_LENGTH = 100_000;
