/** One word to a line, in the Windows code page of a computer set to that language. */
export const SAVED_BY_EXCEL = [
  ['es-ES', 'España niño año mamá casa', '45737061f1610d0a6e69f16f0d0a61f16f0d0a6d616de10d0a636173610d0a'],
  [
    'fr-FR',
    'élève garçon maïs hôpital où',
    'e96ce876650d0a676172e76f6e0d0a6d61ef730d0a68f4706974616c0d0a6ff90d0a',
  ],
  [
    'pl-PL',
    'żółw książka źródło gęś dom',
    'bff3b3770d0a6b7369b9bf6b610d0a9f72f364b36f0d0a67ea9c0d0a646f6d0d0a',
  ],
  [
    'el-GR',
    'θάλασσα ήλιος σπίτι γάτα Άρης',
    'e8dcebe1f3f3e10d0adeebe9eff20d0af3f0dff4e90d0ae3dcf4e10d0aa2f1e7f20d0a',
  ],
  [
    'ru-RU',
    'ёжик школа Москва яблоко дом',
    'b8e6e8ea0d0af8eaeeebe00d0acceef1eae2e00d0affe1ebeeeaee0d0ae4eeec0d0a',
  ],
  ['tr-TR', 'ışık ağaç şeker İzmir ev', 'fdfefd6b0d0a61f061e70d0afe656b65720d0add7a6d69720d0a65760d0a'],
  ['lt-LT', 'ąžuolas šuo ėjo upė namas', 'e0fe756f6c61730d0af0756f0d0aeb6a6f0d0a7570eb0d0a6e616d61730d0a'],
].map(([locale, words, hex]) => ({ locale, words: words.split(' '), bytes: Buffer.from(hex, 'hex') }))
