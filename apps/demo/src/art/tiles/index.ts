import type { Floor, FloorKind } from '@retro/rules'
import { ARCHIVE } from './archive.js'
import { OFFICES } from './offices.js'
import { SERVERS } from './servers.js'
import { STRONGROOM } from './strongroom.js'
import type { Tileset } from './tileset.js'
import { TUNNELS } from './tunnels.js'

const TILESETS: Record<FloorKind, Tileset> = {
  offices: OFFICES,
  servers: SERVERS,
  tunnels: TUNNELS,
  archive: ARCHIVE,
}

export function tilesetOf({ kind, arena }: Pick<Floor, 'kind' | 'arena'>): Tileset {
  return arena ? STRONGROOM : TILESETS[kind]
}
