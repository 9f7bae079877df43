#!/usr/bin/env node
// Not built, so that a workspace can link it before the first build.
import { runCommandLine } from './dist/node.js'

await runCommandLine()
