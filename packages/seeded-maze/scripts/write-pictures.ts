// Remakes the docs' pictures: pnpm --filter @retro/seeded-maze pictures
import { writeFileSync } from 'node:fs'
import { PICTURE_FOLDER, pictures } from './pictures.js'

for (const [name, svg] of Object.entries(pictures())) writeFileSync(new URL(name, PICTURE_FOLDER), svg)
