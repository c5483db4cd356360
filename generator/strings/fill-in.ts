/** Replaces each `{name}` in one of the interface's strings. */
export function fillIn(text: string, name: string, value: string | number): string {
  return text.split(`{${name}}`).join(String(value));
}
