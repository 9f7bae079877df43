import { Refusal, replayed } from '@retro/server'
import { darts } from './darts.js'

async function asClaimed({ score, data }) {
  if (data?.wait) await new Promise((resolve) => setTimeout(resolve, data.wait))
  return { score }
}

export default {
  origins: ['https://darts.example'],
  allowRemove: true,
  acceptName({ name }) {
    if (name === 'ADMIN') throw new Refusal('That name is taken.')
  },
  boards: [
    { name: 'main', periods: ['all', 'week'], accept: asClaimed },
    { name: 'jam', periods: ['day'], accept: asClaimed },
    { name: 'sum', keep: 'sum', accept: asClaimed },
    { name: 'runs', periods: ['all', 'week'], tieBreak: 'lowest', accept: replayed(darts) },
    {
      name: 'daily',
      periods: ['day'],
      timeZone: 'Asia/Tokyo',
      dayStartsAt: 4,
      accept: replayed(darts, { daily: true }),
    },
  ],
}
