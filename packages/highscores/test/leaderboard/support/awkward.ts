/** Text that a key, a query, a driver or an object could take for something else. No two may be confused. */
export const AWKWARD_IDS = [
  ...['a', 'A', 'a ', 'a\0', 'a\0b', 'a\tb', 'a\n', 'a\\u0000', '\\', '"', "'; DROP TABLE retro_rows; --"],
  ...['\ud800', '\udc00', '\ufffd', '\ufeffa', 'é', 'e\u0301', '👾'.repeat(128), '\0'.repeat(128)],
  ...[
    '{a}',
    '}',
    '{}',
    'a}:all',
    '%7D',
    '%s',
    '*',
    '__proto__',
    'constructor',
    'none',
    '!a',
    '1',
    '1.0',
    '..',
  ],
]

export const AWKWARD_NAMES = ['ADA', 'A', 'DA', 'Zoë 👾', '<b>&"\'', '%1 \\t', '__proto__', '007']

export const AWKWARD_SCORES = [
  ...[
    0,
    -0,
    0.1,
    0.2,
    0.1 + 0.2,
    0.3,
    -1.5,
    1 / 3,
    2 ** 53 - 1,
    2 ** 53,
    2 ** 53 + 2,
    2 ** 63,
    -(2 ** 63),
    1e21,
  ],
  ...[Number.MAX_VALUE, -Number.MAX_VALUE, Number.MIN_VALUE, -Number.MIN_VALUE, 2.2250738585072014e-308],
]

export const AWKWARD_DATA = [
  null,
  0,
  '',
  false,
  'none',
  '\0\t\n\ud800',
  JSON.parse('{"__proto__":{"wave":[1.5]}}'),
]
