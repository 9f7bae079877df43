import type { Options } from 'tsup'

export default {
  entry: ['src/main.ts', 'src/boards.ts', 'src/vite-plugin.ts'],
  format: 'esm',
  clean: true,
  // The rules are TypeScript source, and the libraries that they use come with them.
  noExternal: [/^@retro\/(?!server)/],
} satisfies Options
