import { fileURLToPath } from 'node:url'
import type { GameHosting } from '@retro/server/node'

const SERVICE_WORKER = 'sw.js'

const fromServerFolder = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url))

export const BOARDS_FILE = fromServerFolder('dist/boards.js')
export const DATABASE = fromServerFolder('data/board.db')
export const GAME = fromServerFolder('../demo/dist')

export const HOSTING = {
  /** What the page and the service worker name. A build with a manifest has the worker, which is written last. */
  needs(textOf) {
    const named = (path: string, pattern: RegExp): string[] => textOf(path).match(pattern) ?? []
    const ofPage = named('index.html', /(?<=(src|href)="\.\/)[^"?#]+\.\w+(?=")/g)
    return [
      ...ofPage,
      ...(ofPage.includes('manifest.webmanifest') ? [SERVICE_WORKER] : []),
      ...named(SERVICE_WORKER, /(?<=url:")[^"]+/g),
      ...named(SERVICE_WORKER, /(?<="\.\/)workbox-\w+/g).map((name) => `${name}.js`),
    ]
  },
  /** Tells the game where its board is. Without this tag, as on a static host, it makes no request. */
  editPage: (html) => html.replace('</head>', '<meta name="deadbolt-board" content="./api"></head>'),
  immutable: /(^|\/)assets\//,
  ownFilesOnly: true,
} satisfies GameHosting
