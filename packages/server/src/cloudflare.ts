export {
  type BoardsClass,
  type CloudflareHost,
  type CloudflareOptions,
  type CloudflareWorker,
  cloudflare,
} from './cloudflare/cloudflare.js'
