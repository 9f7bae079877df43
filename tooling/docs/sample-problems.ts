import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import ts from 'typescript'
import type { CodeBlock, Doc } from './read-doc.js'

/** A browser test runs the HTML samples of this page, and of no other. */
const PAGE_WITH_HTML = 'docs/installing.md'

const options: ts.CompilerOptions = {
  strict: true,
  allowJs: true,
  checkJs: true,
  noEmit: true,
  resolveJsonModule: true,
  skipLibCheck: true,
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

const pathOf = (fromRoot: string): string => fileURLToPath(new URL(`../../${fromRoot}`, import.meta.url))

/** Each sample is a program of its own, so that it cannot lean on another's imports or globals. */
function diagnose({ code, language, file: named }: CodeBlock, { blocks }: Doc): ts.Diagnostic[] {
  // Placed here, a sample can import what tooling/package.json lists.
  const file = pathOf(named ?? `tooling/docs/sample.${language}`)
  // It can also import the page's other samples that name a file which is not there.
  const others = blocks.filter((block) => block.file && !disk.fileExists(pathOf(block.file)))
  const samples = new Map(others.map((block) => [pathOf(`${block.file}`), block.code])).set(file, code)
  const program = ts.createProgram([file], options, {
    ...disk,
    directoryExists: undefined,
    fileExists: (name) => samples.has(name) || disk.fileExists(name),
    getSourceFile(name, version) {
      const sample = samples.get(name)
      if (sample !== undefined) return ts.createSourceFile(name, sample, version)
      if (!parsed.has(name)) parsed.set(name, disk.getSourceFile(name, version))
      return parsed.get(name)
    },
  })
  return [...ts.getPreEmitDiagnostics(program, program.getSourceFile(file))]
}

function problemsIn(block: CodeBlock, doc: Doc): { offset?: number; message: string }[] {
  switch (block.language) {
    case 'js':
    case 'json':
    case 'ts':
    case 'tsx':
      return diagnose(block, doc).map(({ file, start = 0, messageText }) => ({
        offset: file?.getLineAndCharacterOfPosition(start).line,
        message: ts.flattenDiagnosticMessageText(messageText, '\n'),
      }))
    case 'sh': {
      const { status, stderr } = spawnSync('sh', ['-n'], { input: block.code, encoding: 'utf8' })
      return status === 0 ? [] : [{ message: stderr.trim() }]
    }
    case 'html':
      return doc.path === PAGE_WITH_HTML ? [] : [{ message: `only ${PAGE_WITH_HTML} has its HTML run` }]
    case 'text':
      return []
    default:
      return [
        { message: 'nothing checks this sample: mark it js, json, sh, ts or tsx, or text if it is not code' },
      ]
  }
}

/** What is wrong with the page's samples. Programs are checked against the built packages. */
export function sampleProblems(doc: Doc): string[] {
  const { path, blocks } = doc
  return blocks.flatMap((block) =>
    problemsIn(block, doc).map(({ offset = 0, message }) => `${path}:${block.line + offset}: ${message}`),
  )
}
