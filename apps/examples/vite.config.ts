import { defineConfig } from 'vite'

export default defineConfig({
  base: './',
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
