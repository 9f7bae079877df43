import { type Build, readBuild } from '../game-files/read-build.js'
import { withBoard } from './page.js'

const PAGE = 'index.html'
const SERVICE_WORKER = 'sw.js'

/** What the page and the service worker name. A build with a manifest has the worker, which is written last. */
function filesNeeded(build: Build): string[] {
  const named = (path: string, pattern: RegExp): string[] => `${build.get(path) ?? ''}`.match(pattern) ?? []
  const ofPage = named(PAGE, /(?<=(src|href)="\.\/)[^"?#]+\.\w+(?=")/g)
  return [
    PAGE,
    ...ofPage,
    ...(ofPage.includes('manifest.webmanifest') ? [SERVICE_WORKER] : []),
    ...named(SERVICE_WORKER, /(?<=url:")[^"]+/g),
    ...named(SERVICE_WORKER, /(?<="\.\/)workbox-\w+/g).map((name) => `${name}.js`),
  ]
}

/** Deadbolt's production build, with a page that knows of the board. */
export async function readGame(folder: string): Promise<Build> {
  const build = await readBuild(folder, filesNeeded)
  return build.set(PAGE, Buffer.from(withBoard(`${build.get(PAGE)}`)))
}
