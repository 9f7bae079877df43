import type { Options } from 'tsup'
import shared from '../../tsup.config.js'

export default [
  // The three are built side by side. With shared chunks, wrangler would warn of each that it drops.
  {
    ...shared,
    clean: ['!thread.cjs', '!module-hooks.js'],
    shims: true,
    splitting: false,
    onSuccess: undefined,
  },
  // Each of these is one script that needs no other file, as threads start from a copy in memory.
  { entry: { thread: 'src/node/threads/in-thread.ts' }, format: 'cjs' },
  { entry: ['src/node/threads/module-hooks.ts'], format: 'esm' },
] satisfies Options[]
