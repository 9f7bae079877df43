import ts from 'typescript'

const isHidden = (member: ts.Declaration): boolean =>
  (ts.getCombinedModifierFlags(member) & ts.ModifierFlags.NonPublicAccessibilityModifier) !== 0 ||
  ts.getNameOfDeclaration(member)?.kind === ts.SyntaxKind.PrivateIdentifier

/** Its properties and methods: own, inherited and static. */
function membersOf(symbol: ts.Symbol, checker: ts.TypeChecker): ts.Symbol[] {
  const types = [checker.getDeclaredTypeOfSymbol(symbol), checker.getTypeOfSymbol(symbol)]
  return types.flatMap((type) => (type.isUnion() ? type.types : type)).flatMap((type) => type.getProperties())
}

/**
 * The exports of these declaration files, and their public members, for which an editor shows no comment.
 * A constructor needs none, since an editor shows its class's.
 */
export function undocumented(typeFiles: string[]): string[] {
  const program = ts.createProgram(typeFiles, {
    strict: true,
    types: [],
    lib: ['lib.es2022.d.ts'],
    module: ts.ModuleKind.Preserve,
  })
  const checker = program.getTypeChecker()
  const isBare = (symbol: ts.Symbol): boolean => symbol.getDocumentationComment(checker).length === 0
  const isOursAndPublic = (member: ts.Declaration): boolean =>
    !program.isSourceFileDefaultLibrary(member.getSourceFile()) && !isHidden(member)

  const names = new Set<string>()
  for (const file of typeFiles) {
    const source = program.getSourceFile(file)
    const entryPoint = source && checker.getSymbolAtLocation(source)
    if (!entryPoint) throw new Error(`${file} is missing or exports nothing`)
    for (const exported of checker.getExportsOfModule(entryPoint)) {
      const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported
      if (isBare(symbol)) names.add(exported.name)
      for (const member of membersOf(symbol, checker)) {
        if (member.declarations?.some(isOursAndPublic) && isBare(member)) {
          names.add(`${exported.name}.${member.name}`)
        }
      }
    }
  }
  return [...names]
}
