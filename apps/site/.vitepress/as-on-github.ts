import type { MarkdownRenderer } from 'vitepress'
import { asIndex } from './pages.js'
import { isRelative, linkTo, sourceLinkedBy } from './sources.js'

type Token = ReturnType<MarkdownRenderer['parse']>[number]

const LIVE_PICTURE = /^<!-- live: (\w+) -->/

/** A link to source code leads to the page that shows it. */
function relink(link: Token, page: string): void {
  const href = link.attrGet('href') ?? ''
  const source = sourceLinkedBy(page, href)
  if (source) link.attrSet('href', linkTo(source))
  else if (isRelative(href)) link.attrSet('href', asIndex(href))
}

/** Lets the site use pages that are written to be read on GitHub and npm, where a comment does not show. */
export function asOnGitHub(markdown: MarkdownRenderer): void {
  markdown.core.ruler.push('as-on-github', ({ tokens, env }) => {
    for (const token of tokens) {
      if (token.type === 'html_block') token.content = token.content.replace(LIVE_PICTURE, '<live-$1 />')
      for (const child of token.children ?? []) {
        if (child.type === 'link_open') relink(child, env.relativePath ?? '')
        // Or Vue would take {{ }} in code for its own.
        if (child.type === 'code_inline') child.attrSet('v-pre', '')
      }
    }
  })
}
