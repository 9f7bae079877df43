import type { ServerConfig } from '@retro/server'
import { acceptRun } from './accept.js'

export default {
  shareData: true,
  allowRemove: true,
  boards: [
    { name: 'daily', periods: ['day'], history: 30, accept: acceptRun },
    { name: 'heist', periods: ['all', 'week'], history: 4, accept: acceptRun },
  ],
} satisfies ServerConfig
