export interface SnapshotFile {
  readonly sha256: string;
  read(): Promise<Uint8Array>;
}

/** The files of one build, which never change while it is held. */
export interface Snapshot {
  readonly build: string;
  /** `path` is as the manifest has it. The manifest itself is a file too. */
  file(path: string): SnapshotFile | undefined;
}
