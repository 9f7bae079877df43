import { defineConfig } from 'vite'

export default defineConfig({
  base: './',
  // With a cache for each script, examples can run side by side, and need no lock.
  cacheDir: `node_modules/.vite/${process.env.npm_lifecycle_event ?? 'all'}`,
  build: {
    // Phaser alone is over a megabyte.
    chunkSizeWarningLimit: 2000,
    rolldownOptions: {
      input: [
        'index.html',
        'invaders/index.html',
        'maze/index.html',
        'quiz/index.html',
        'chase/index.html',
        'rogue/index.html',
      ],
    },
  },
})
