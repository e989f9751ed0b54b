import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import ts from 'typescript'

const workspace = join(import.meta.dirname, '../..')

/** A user's project in a temporary directory, with the built packages and the tests' own dependencies installed. */
export class Project {
  readonly directory = realpathSync(mkdtempSync(join(tmpdir(), 'ferrule-project-')))

  constructor() {
    symlinkSync(join(workspace, 'test/node_modules'), join(this.directory, 'node_modules'), 'junction')
    this.write('package.json', '{ "type": "module" }')
  }

  /** Returns the file's path. */
  write(name: string, text: string): string {
    const path = join(this.directory, name)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, text)
    return path
  }

  /** One strict compiler run over these files. */
  compile(paths: string[], options: ts.CompilerOptions = {}) {
    const program = ts.createProgram(paths, {
      strict: true,
      skipLibCheck: true,
      target: ts.ScriptTarget.ES2023,
      module: ts.ModuleKind.NodeNext,
      types: ['node'],
      typeRoots: [join(workspace, 'node_modules/@types')],
      ...options,
    })
    const host = { getCurrentDirectory: () => this.directory, getCanonicalFileName: String, getNewLine: () => '\n' }
    /** The errors in one file, or in all, as text. */
    const errors = (path?: string) =>
      ts.formatDiagnostics(ts.getPreEmitDiagnostics(program, path ? program.getSourceFile(path) : undefined), host)
    return { program, errors }
  }

  remove(): void {
    rmSync(this.directory, { recursive: true, force: true })
  }
}
