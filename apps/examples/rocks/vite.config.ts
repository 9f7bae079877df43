import { defineConfig } from 'vite'

// Built apart from the other examples, so that its folder is a whole site to deploy.
export default defineConfig({ base: './', build: { outDir: '../dist/rocks', emptyOutDir: true } })
