import { readFileSync } from 'node:fs'
import Slugger from 'github-slugger'
import MarkdownIt, { type Token } from 'markdown-it'

export interface CodeBlock {
  language: string
  /** What follows the language: the file that a sample belongs in, from the repository's root. */
  file: string | undefined
  code: string
  /** The line of the page, from 1, on which the code begins. */
  line: number
  /** The anchor of the heading above it. */
  section: string | undefined
}

export interface Doc {
  path: string
  blocks: CodeBlock[]
  /** Links and images, in Markdown or HTML. */
  links: { target: string; line: number; isPicture: boolean }[]
  /** The headings' anchors, as GitHub makes them. */
  anchors: string[]
}

const HTML_TARGET = /\s(href|src)=["']([^"']*)/g

function targetsOf(token: Token): string[][] {
  if (token.type.startsWith('html_'))
    return [...token.content.matchAll(HTML_TARGET)].map((match) => match.slice(1))
  return token.attrs?.filter(([name]) => name === 'href' || name === 'src') ?? []
}

function textOf(inline: Token): string {
  const words = inline.children?.filter(({ type }) => type === 'text' || type === 'code_inline') ?? []
  return words.map(({ content }) => content).join('')
}

/** Reads the parts of a Markdown page that can go stale. */
export function readDoc(path: string): Doc {
  const doc: Doc = { path, blocks: [], links: [], anchors: [] }
  const slugger = new Slugger()
  const tokens = new MarkdownIt({ html: true }).parse(new TextDecoder().decode(readFileSync(path)), {})
  let line = 1
  for (const [index, token] of tokens.entries()) {
    // A table's cell has no position, so it keeps its row's.
    if (token.map) line = token.map[0] + 1
    if (token.type === 'heading_open') doc.anchors.push(slugger.slug(textOf(tokens[index + 1])))
    if (token.type === 'fence') {
      const [language, file] = token.info.trim().split(/\s+/)
      doc.blocks.push({
        language: language.toLowerCase(),
        file,
        code: token.content,
        line: line + 1,
        section: doc.anchors.at(-1),
      })
    }
    for (const part of token.children ?? [token]) {
      if (part.type.endsWith('break')) line++
      for (const [name, target] of targetsOf(part))
        doc.links.push({ target, line, isPicture: name === 'src' })
    }
  }
  return doc
}
