import { expect, test } from 'vitest'
import { isOffensive } from '../src/api/names.js'

test('ordinary names pass', () => {
  const names =
    'CASSIE,DICKENS,DICKSON,HANCOCK,ANUSHKA,HASSAN,TITUS,NIGEL,NAZIR,SEXTON,J.R.R.,PLAYER 1,Ana L,Ζωή'
  expect(names.split(',').filter(isOffensive)).toEqual([])
})

test('offensive ones do not, however they are spelled', () => {
  const names = 'ASSHOLE,A55,SH1T,S.H.I.T,S H I T,ｓｈｉｔ,SH\u200bIT,DICKHEAD,DICKSON SHIT,HITLER,NAZI 1'
  expect(names.split(',').filter((name) => !isOffensive(name))).toEqual([])
})
