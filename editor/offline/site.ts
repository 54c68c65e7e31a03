/** One build of the site, as its service worker knows it. Paths are relative to the page. */
export interface Site {
  readonly version: string;
  /** The script that the page of this build loads. */
  readonly entry: string;
  /** The integrity hash of every other file, by path. */
  readonly files: Readonly<Record<string, string>>;
}
