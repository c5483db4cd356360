export { type BuildOptions, type BuildResult, build } from "./build.ts";
export type { Diagnostic } from "./diagnostics/diagnostic.ts";
