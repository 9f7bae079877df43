import type { MarkdownRenderer } from 'vitepress'

const MIN_WORDS = 9

/** Gives the class `sentence` to table cells with much text, so that the theme can keep them wide enough to read. */
export function markSentences(markdown: MarkdownRenderer): void {
  markdown.core.ruler.push('mark-sentences', ({ tokens }) => {
    for (const [index, token] of tokens.entries()) {
      if (token.type === 'td_open' && tokens[index + 1].content.split(' ').length >= MIN_WORDS)
        token.attrJoin('class', 'sentence')
    }
  })
}
