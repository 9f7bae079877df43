export interface PackedFile {
  /** From the package's folder. */
  name: string
  text: string
}
