/** Under its title, a twin has one quoted line that points to `llms.txt`, for an agent that came straight to it. */
const POINTER = /^([^\n]*\n)\n> [^\n]*\/llms\.txt\)\n/;

export function withoutIndexPointer(twin: string): string {
  return twin.replace(POINTER, "$1");
}
