import type { Options } from 'tsup'

export default [
  {
    entry: ['src/main.ts', 'src/vite-plugin.ts'],
    format: 'esm',
    // The two are built side by side.
    clean: ['!worker.cjs'],
    // The rules are TypeScript source, and the libraries that they use come with them.
    noExternal: [/^@retro\//],
  },
  // One script that needs no other file, as the server starts its threads from a copy in memory.
  { entry: ['src/deadbolt/worker.ts'], format: 'cjs', noExternal: [/./] },
] satisfies Options[]
