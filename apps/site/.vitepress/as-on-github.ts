import { posix } from 'node:path'
import type { MarkdownRenderer } from 'vitepress'
import { PAGES } from '../../../tooling/docs/pages.js'
import { asIndex } from './pages.js'

type Token = ReturnType<MarkdownRenderer['parse']>[number]

const LIVE_PICTURE = /^<!-- live: (\w+) -->/
const IS_RELATIVE = /^(?![a-z]+:|#)/

/** A link to source code leads to the repository. Without `sourceUrl` it is plain text. */
function relink(tokens: Token[], page: string, sourceUrl: string | undefined): void {
  for (const [index, token] of tokens.entries()) {
    const href = token.type === 'link_open' && token.attrGet('href')
    if (!href || !IS_RELATIVE.test(href)) continue
    const target = posix.join(posix.dirname(page), href)
    if (PAGES.includes(target.replace(/#.*/, ''))) token.attrSet('href', asIndex(href))
    else if (sourceUrl) token.attrSet('href', `${sourceUrl}/${target}`)
    else {
      const close = tokens.slice(index).find(({ type }) => type === 'link_close')
      for (const end of [token, close]) Object.assign(end ?? {}, { type: 'text', content: '' })
    }
  }
}

/** Lets the site use pages that are written to be read on GitHub and npm, where a comment does not show. */
export function asOnGitHub(markdown: MarkdownRenderer, sourceUrl: string | undefined): void {
  markdown.core.ruler.push('as-on-github', ({ tokens, env }) => {
    for (const token of tokens) {
      if (token.type === 'html_block') token.content = token.content.replace(LIVE_PICTURE, '<live-$1 />')
      relink(token.children ?? [], env.relativePath ?? '', sourceUrl)
      // Or Vue would take {{ }} in code for its own.
      for (const child of token.children ?? []) if (child.type === 'code_inline') child.attrSet('v-pre', '')
    }
  })
}
