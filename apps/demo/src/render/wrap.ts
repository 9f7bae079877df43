/** Breaks text at its gaps into lines that fit. */
export function wrap(text: string, fits: (line: string) => boolean, gap = ' '): string[] {
  if (fits(text)) return [text]
  const lines: string[] = []
  for (const word of text.split(gap)) {
    const longer = `${lines.at(-1)}${gap}${word}`
    if (lines.length > 0 && fits(longer)) lines[lines.length - 1] = longer
    else lines.push(word)
  }
  return lines
}
