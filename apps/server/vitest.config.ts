// Without this file, Vitest would take vite.config.ts.
export { default } from '../../vitest.config.js'
