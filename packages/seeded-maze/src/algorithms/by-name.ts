import type { Algorithm } from '../square/carving.js'
import { backtracker } from './backtracker.js'
import { binaryTree } from './binary-tree.js'
import { division } from './division.js'
import { eller } from './eller.js'
import { growingTree } from './growing-tree.js'
import { huntAndKill } from './hunt-and-kill.js'
import { kruskal } from './kruskal.js'
import { prim } from './prim.js'
import { sidewinder } from './sidewinder.js'
import { wilson } from './wilson.js'

const BY_NAME = {
  backtracker,
  eller,
  kruskal,
  prim,
  wilson,
  huntAndKill,
  growingTree,
  sidewinder,
  binaryTree,
  division,
}

/** Every algorithm by its name, for a menu or a saved setting. Importing it puts all ten in a bundle. */
export const ALGORITHMS: Readonly<Record<keyof typeof BY_NAME, Algorithm>> =
  /* @__PURE__ */ Object.freeze(BY_NAME)
