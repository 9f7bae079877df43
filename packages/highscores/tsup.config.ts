import { defineConfig } from 'tsup'

export default defineConfig({
  entry: ['src/index.ts', 'src/indexeddb.ts', 'src/web-storage.ts', 'src/directory.ts', 'src/redis.ts'],
  format: ['esm', 'cjs'],
  dts: true,
  clean: true,
})
