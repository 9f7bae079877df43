import { ARCHIVE } from './archive.js'
import { OFFICES } from './offices.js'
import { SERVERS } from './servers.js'
import { TUNNELS } from './tunnels.js'

export const TILESETS = { offices: OFFICES, servers: SERVERS, tunnels: TUNNELS, archive: ARCHIVE }
