import { type HighScores, InitialsPicker } from '@retro/highscores'
import { TallyCounter, type TallyResult } from '@retro/tally'

/** What follows a game: the tally, then initials from each player who made the table. */
export class Ending {
  readonly counter: TallyCounter
  private readonly winners: { player: number; id: string; picker: InitialsPicker }[] = []

  constructor(
    private readonly table: HighScores,
    private readonly result: TallyResult,
    scores: number[],
  ) {
    this.counter = new TallyCounter(result, { timing: { count: 50 } })
    // Submit first and ask for names afterwards, so that closing the tab costs no score.
    scores.forEach(async (score, player) => {
      if (score === 0) return
      const { id, rank } = await table.submit({ name: '---', score })
      if (rank !== null) this.winners.push({ player, id, picker: new InitialsPicker() })
    })
  }

  get done(): boolean {
    return this.counter.phase === 'done' && this.winners.length === 0
  }

  press(key: string): void {
    if (this.counter.phase !== 'done') {
      if (key === 'Enter') this.counter.skip()
      return
    }
    const { id, picker } = this.winners[0]
    if (key === 'Backspace') picker.backspace()
    // Space is left out because the player may still be firing.
    else if (key !== 'Enter' && key !== ' ') picker.type(key)
    else if (key === 'Enter' && picker.confirm()) {
      this.winners.shift()
      this.table.rename(id, picker.value)
    }
  }

  get lines(): string[] {
    const { phase, rows } = this.counter
    if (phase === 'done') {
      const { player, picker } = this.winners[0]
      return [`PLAYER ${player + 1}`, 'TYPE YOUR INITIALS', '', picker.value.padEnd(3, '_'), '', 'THEN ENTER']
    }
    const line = (label: string, figures: readonly (number | string)[]): string =>
      label.toUpperCase().padEnd(6) + figures.map((figure) => String(figure).padStart(6)).join('')
    const heads = this.result.kills.map((_, player) => `P${player + 1}`)
    const lines = ['GAME OVER', '', line('kills', heads), ...rows.map(({ type, kills }) => line(type, kills))]
    if (phase === 'totals' || phase === 'bonus') lines.push('', line('points', this.result.points))
    if (phase === 'bonus') lines.push(line('bonus', this.result.bonus))
    return lines
  }
}
