import { fileURLToPath } from 'node:url'
import ts from 'typescript'
import type { Doc } from './read-doc.js'

const EXTENSIONS = new Map([
  ['ts', 'ts'],
  ['typescript', 'ts'],
  ['tsx', 'tsx'],
])

const options: ts.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  moduleDetection: ts.ModuleDetectionKind.Force,
  verbatimModuleSyntax: true,
  noUncheckedSideEffectImports: true,
  jsx: ts.JsxEmit.ReactJSX,
  types: ['node'],
}
const disk = ts.createCompilerHost(options)
// Parsing the DOM's and Phaser's types again for each sample would take most of the time.
const parsed = new Map<string, ts.SourceFile | undefined>()

/** Each sample is a program of its own, so that it cannot lean on another's imports or globals. */
function diagnose(code: string, extension: string): ts.Diagnostic[] {
  // Placed here, a sample can import what tooling/package.json lists.
  const file = fileURLToPath(new URL(`sample.${extension}`, import.meta.url))
  const program = ts.createProgram([file], options, {
    ...disk,
    getSourceFile(name, version) {
      if (name === file) return ts.createSourceFile(name, code, version)
      if (!parsed.has(name)) parsed.set(name, disk.getSourceFile(name, version))
      return parsed.get(name)
    },
  })
  return [...ts.getPreEmitDiagnostics(program, program.getSourceFile(file))]
}

/** The type errors in the page's TypeScript samples, checked against the built packages. */
export function sampleProblems({ path, blocks }: Doc): string[] {
  return blocks.flatMap(({ language, code, line }) => {
    const extension = EXTENSIONS.get(language)
    if (!extension) return []
    return diagnose(code, extension).map(({ file, start = 0, messageText }) => {
      const offset = file?.getLineAndCharacterOfPosition(start).line ?? 0
      return `${path}:${line + offset}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`
    })
  })
}
