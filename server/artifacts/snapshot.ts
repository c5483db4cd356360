export interface SnapshotFile {
  readonly sha256: string;
  read(): Promise<Uint8Array>;
  /** Set for a file so large that no request should hold all of it. `end` is exclusive. */
  readonly large?: { readonly size: number; stream(start: number, end: number): ReadableStream<Uint8Array> };
}

/** The files of one build, which never change while it is held. */
export interface Snapshot {
  readonly build: string;
  /** `path` is as the manifest has it. The manifest itself is a file too. */
  file(path: string): SnapshotFile | undefined;
}
