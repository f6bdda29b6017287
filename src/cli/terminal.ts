export interface Output {
  readonly isTTY?: boolean;
  write(text: string): unknown;
}

/** The part of `process` that commands use. */
export interface Terminal {
  readonly stdin: AsyncIterable<Buffer>;
  readonly stdout: Output;
  readonly stderr: Output;
  readonly env: Readonly<Record<string, string | undefined>>;
}
