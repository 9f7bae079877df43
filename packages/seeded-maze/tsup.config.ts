import { defineConfig } from 'tsup'

export default defineConfig({
  entry: ['src/index.ts'],
  format: ['esm', 'cjs'],
  dts: true,
  clean: true,
  // Inlines the side bits, which the hot loops would otherwise load from variables. Names are kept.
  minifySyntax: true,
})
