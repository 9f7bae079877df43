// Deadbolt's boards on Cloudflare, for a game that is hosted elsewhere. wrangler.toml has its settings.
import { env } from 'cloudflare:workers'
import { cloudflare } from '@retro/server/cloudflare'
import boards from './boards.js'

export const { Boards, worker } = cloudflare({ ...boards, origins: env.ORIGINS?.match(/[^\s,]+/g) ?? [] })
export default worker
