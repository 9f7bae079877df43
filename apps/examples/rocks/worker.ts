import { cloudflare } from '@retro/server/cloudflare'
import config from './boards.js'

export const { Boards, worker } = cloudflare(config)
export default worker
