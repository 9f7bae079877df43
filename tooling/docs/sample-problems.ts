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

/** Each sample is a program of its own, so that it cannot lean on another's imports or globals. */
function diagnose({ code, language, file: named }: CodeBlock): ts.Diagnostic[] {
  // Placed here, a sample can import what tooling/package.json lists.
  const file = fileURLToPath(new URL(named ? `../../${named}` : `sample.${language}`, import.meta.url))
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

function problemsIn(block: CodeBlock, page: string): { offset?: number; message: string }[] {
  switch (block.language) {
    case 'js':
    case 'json':
    case 'ts':
    case 'tsx':
      return diagnose(block).map(({ file, start = 0, messageText }) => ({
        offset: file?.getLineAndCharacterOfPosition(start).line,
        message: ts.flattenDiagnosticMessageText(messageText, '\n'),
      }))
    case 'sh': {
      const { status, stderr } = spawnSync('sh', ['-n'], { input: block.code, encoding: 'utf8' })
      return status === 0 ? [] : [{ message: stderr.trim() }]
    }
    case 'html':
      return page === PAGE_WITH_HTML ? [] : [{ message: `only ${PAGE_WITH_HTML} has its HTML run` }]
    case 'text':
      return []
    default:
      return [
        { message: 'nothing checks this sample: mark it js, json, sh, ts or tsx, or text if it is not code' },
      ]
  }
}

/** What is wrong with the page's samples. Programs are checked against the built packages. */
export function sampleProblems({ path, blocks }: Doc): string[] {
  return blocks.flatMap((block) =>
    problemsIn(block, path).map(({ offset = 0, message }) => `${path}:${block.line + offset}: ${message}`),
  )
}
