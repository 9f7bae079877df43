declare module 'cloudflare:workers' {
  export const env: { ORIGINS?: string }
}
