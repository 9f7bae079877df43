import { HighScores } from '@retro/highscores'
import { indexedDb } from '@retro/highscores/indexeddb'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { Quiz } from './quiz.js'
import './quiz.css'

// The table lasts as long as the page, so it is opened outside React.
const table = await HighScores.open({
  storage: indexedDb('quick-sums'),
  defaults: [{ name: 'Abacus', score: 15 }],
})

createRoot(document.getElementById('quiz') as HTMLElement).render(
  <StrictMode>
    <Quiz table={table} />
  </StrictMode>,
)
