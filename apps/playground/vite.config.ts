import { defineConfig } from 'vite'

export default defineConfig({
  base: './',
  // A strict Content-Security-Policy refuses data: URLs.
  build: { assetsInlineLimit: 0 },
})
