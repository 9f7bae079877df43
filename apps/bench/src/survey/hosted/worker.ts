import { cloudflare } from '@retro/server/cloudflare'
import config, { PLAYERS_PER_ADDRESS } from './boards.js'

// It logs each score.
console.log = () => {}

export const { Boards, worker } = cloudflare(config, { playersPerAddress: PLAYERS_PER_ADDRESS })
export default worker
