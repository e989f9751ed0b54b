// Checks the workspace's import rules, and prints each breach. Usage: node scripts/check-imports.mjs [WORKSPACE]
import { readFileSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import { posix, relative, resolve, sep } from 'node:path'
import * as ts from 'typescript/ast'
import { API, SymbolFlags } from 'typescript/sync'
import { entriesIn, layers, manifestOf, root, sourcesOf } from './workspace.mjs'

const workspace = resolve(process.argv[2] ?? root)

const APPLICATION = 'bridge'
const NODE_FILE = /\/node(\.ts$|\/)/
/** Entry points that need Node without saying so in their name. */
const NODE_ENTRIES = ['packages/client/src/config.ts']
const NODE_GLOBALS = /^(process|Buffer|global|require|__dirname|__filename|(set|clear)Immediate|NodeJS)$/
/** The bridge's check/ tests other servers on each revision. */
const KNOWS_REVISIONS = /^packages\/(protocol\/src\/era|bridge\/src\/check)\//
const REVISION_CONSTANT = /^(LATEST|REVISIONS|\w+_REVISION)\b/
const REVISION_VALUE = /(revision|protocolVersion)$/i
const revisions = readFileSync(resolve(workspace, 'packages/protocol/src/era/revisions.ts'), 'utf8')
const REVISION_DATE = new RegExp(revisions.match(/\d{4}-\d\d-\d\d/g).join('|'))

const breaches = new Set()
const breach = (place, text) => breaches.add(`${place}: ${text}`)
const layerOf = (name) => layers.findIndex((layer) => layer.includes(name))
const packageOf = (specifier) => /^(@[^/]+\/)?[^/]+/.exec(specifier)[0]
const siblingOf = (specifier) => /^@ferrule\/([^/]+)/.exec(specifier)?.[1]

function checkDirection(place, name, specifier) {
  if (layerOf(siblingOf(specifier)) >= layerOf(name))
    breach(place, `imports point left, so ${name} may not use ${specifier}`)
}

function checkManifest(name, { dependencies, optionalDependencies, peerDependencies, peerDependenciesMeta }) {
  const place = `packages/${name}/package.json`
  for (const dependency of Object.keys({ ...dependencies, ...optionalDependencies, ...peerDependencies })) {
    const optionalPeer = peerDependenciesMeta?.[dependency]?.optional && !dependencies?.[dependency]
    if (siblingOf(dependency)) checkDirection(place, name, dependency)
    else if (name !== APPLICATION && !optionalPeer)
      breach(place, `a library has no outside dependencies, so make ${dependency} an optional peer`)
  }
}

/** The specifier of any form of import or export, `createRequire(…)('name')` included. */
function specifierIn(node) {
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return node.moduleSpecifier?.text
  if (ts.isImportTypeNode(node)) return node.argument.literal?.text
  if (!ts.isCallExpression(node) || !node.arguments[0] || !ts.isStringLiteralLikeNode(node.arguments[0])) return
  if (/^(import|require|createRequire\(.*\))$/.test(node.expression.getText())) return node.arguments[0].text
}

function isNodeGlobal(node, checker) {
  if (!ts.isIdentifier(node) || !NODE_GLOBALS.test(node.text)) return false
  const { parent } = node
  if (ts.isPropertyAccessExpression(parent) && parent.name === node) return parent.expression.getText() === 'globalThis'
  if ((parent.name === node && !ts.isShorthandPropertyAssignment(parent)) || parent.propertyName === node) return false
  // The program has no libraries, so a name that resolves is one that the module declares.
  return !checker.resolveName(node.text, SymbolFlags.All, node, false)
}

function comparesRevisions(node) {
  if (ts.isCaseClause(node)) return REVISION_CONSTANT.test(node.expression.getText())
  if (!ts.isBinaryExpression(node)) return false
  const operator = node.operatorToken.getText()
  if (!/^([<>]=?|[!=]==?)$/.test(operator)) return false
  const sides = [node.left.getText(), node.right.getText()].filter((side) => !side.endsWith('.length'))
  return sides.some((side) => REVISION_CONSTANT.test(side) || (/[<>]/.test(operator) && REVISION_VALUE.test(side)))
}

/** Checks one module, and returns the modules that it imports and its uses of Node. */
function checkModule({ name, path, source }, checker) {
  const manifest = manifests.get(name)
  const found = { imports: [], node: [] }
  const placeOf = (node) => `${path}:${source.getLineAndCharacterOfPosition(node.getStart()).line + 1}`

  function checkImport(place, specifier) {
    if (specifier.startsWith('node:') || isBuiltin(specifier)) return found.node.push([place, specifier])
    if (specifier.startsWith('.')) {
      const target = posix.join(path, '..', specifier)
      if (!target.startsWith(`packages/${name}/`)) breach(place, `${specifier} is outside the package`)
      return found.imports.push(`${target.replace(/\.js$/, '')}.ts`)
    }
    const sibling = siblingOf(specifier)
    if (sibling) {
      checkDirection(place, name, specifier)
      found.imports.push(`packages/${sibling}/src/${specifier.split('/').slice(2).join('/') || 'index'}.ts`)
    }
    if (!(packageOf(specifier) in { ...manifest.dependencies, ...manifest.peerDependencies }))
      breach(place, `${packageOf(specifier)} is neither a dependency nor a peer in package.json`)
  }

  function visit(node) {
    const specifier = specifierIn(node)
    if (specifier) checkImport(placeOf(node), specifier)
    if (isNodeGlobal(node, checker)) found.node.push([placeOf(node), node.text])
    const literal = ts.isLiteralExpression(node) || ts.isTemplateLiteralToken(node)
    if (!KNOWS_REVISIONS.test(path) && ((literal && REVISION_DATE.test(node.text)) || comparesRevisions(node)))
      breach(placeOf(node), "revision dates and comparisons belong in protocol's era/")
    node.forEachChild(visit)
  }
  visit(source)
  if (name !== APPLICATION && !NODE_FILE.test(path))
    for (const [place, use] of found.node) breach(place, `${use} belongs in node.ts or under a node/ directory`)
  return found
}

function checkPortable(entry, modules) {
  // A Map's iterator also visits what is added on the way.
  const routes = new Map([[entry, entry]])
  for (const [path, route] of routes) {
    const { imports = [], node = [] } = modules.get(path) ?? {}
    for (const [place, use] of node) breach(place, `${use} is reachable from a portable entry point: ${route}`)
    for (const next of imports) if (!routes.has(next)) routes.set(next, `${route} -> ${next}`)
  }
}

const manifests = new Map(layers.flat().map((name) => [name, manifestOf(resolve(workspace, 'packages', name))]))
const files = layers
  .flat()
  .flatMap((name) => sourcesOf(name, workspace).map((file) => ({ name, file })))
  .filter(({ file }) => /\.tsx?$/.test(file))
const api = new API()
const program = api.createProgram(
  files.map(({ file }) => file),
  { noLib: true, noResolve: true, types: [] },
)
const checker = program.getProject().checker
const modules = new Map()
for (const { name, file } of files) {
  const path = relative(workspace, file).replaceAll(sep, '/')
  modules.set(path, checkModule({ name, path, source: program.getSourceFile(file) }, checker))
}
api.close()
for (const [name, manifest] of manifests) {
  checkManifest(name, manifest)
  for (const entry of entriesIn(manifest.exports).map((entry) => `packages/${name}/src/${entry}.ts`))
    if (name !== APPLICATION && !NODE_FILE.test(entry) && !NODE_ENTRIES.includes(entry)) checkPortable(entry, modules)
}

for (const text of breaches) console.error(text)
console.log(`Import rules: ${modules.size} modules, ${breaches.size} breaches`)
process.exitCode = breaches.size > 0 ? 1 : 0
