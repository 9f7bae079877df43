/** What a program that hosts one game knows of that game's files. Paths are from its folder, with forward slashes. */
export interface GameHosting {
  /** Lists the files that a whole build has, besides `index.html`. `textOf` gives `''` for a missing one. */
  needs?(textOf: (path: string) => string): string[]
  /** Changes `index.html`. */
  editPage?(html: string): string
  /** The paths whose names change with their contents, which browsers may then keep for ever. Default: none. */
  immutable?: RegExp
  /** Whether the page may load only this server's files, and no inline script. Default: false. */
  ownFilesOnly?: boolean
}
