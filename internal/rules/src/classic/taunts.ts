const FLED = [
  'RUN ALONG, SOFT THING',
  'COWARD LOGGED. HA. HA.',
  'MY TOASTER IS BRAVER',
  'ALL LEGS AND NO NERVE',
  'COME BACK, JELLY KNEES',
]

const CLEARED = ['WE HAVE SPARES', 'THAT WAS ONLY LUCK', 'THE NEXT ROOM IS READY', 'YOU WILL PAY FOR PARTS']

export function tauntFor(roomNumber: number, fled: boolean): string {
  const taunts = fled ? FLED : CLEARED
  return taunts[roomNumber % taunts.length]
}
