import { ARCHIVE } from './songs/archive.js'
import { BOSS } from './songs/boss.js'
import { OFFICES } from './songs/offices.js'
import { QUIET } from './songs/quiet.js'
import { SERVERS } from './songs/servers.js'
import { TITLE } from './songs/title.js'
import { TUNNELS } from './songs/tunnels.js'

/** Each kind of floor has the song of its name. */
export const SONGS = {
  title: TITLE,
  offices: OFFICES,
  servers: SERVERS,
  tunnels: TUNNELS,
  archive: ARCHIVE,
  boss: BOSS,
  quiet: QUIET,
}

export type SongName = keyof typeof SONGS
