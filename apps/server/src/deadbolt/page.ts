/** Tells the game where its board is. Without this tag, as on a static host, it makes no request. */
export function withBoard(html: string): string {
  return html.replace('</head>', '<meta name="deadbolt-board" content="./api"></head>')
}
