import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { API, formatDiagnostics, ModuleKind, ScriptTarget } from 'typescript/sync'

const workspace = join(import.meta.dirname, '../..')
export const TSC = join(workspace, 'node_modules/typescript/bin/tsc')

/** A user's project in a temporary directory, with the built packages and the tests' own dependencies installed. */
export class Project {
  readonly directory = realpathSync(mkdtempSync(join(tmpdir(), 'ferrule-project-')))
  private api: API | undefined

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
  compile(paths: string[], options = {}) {
    this.api?.close()
    this.api = new API({ cwd: this.directory })
    const program = this.api.createProgram(paths, {
      strict: true,
      skipLibCheck: true,
      target: ScriptTarget.ESNext,
      module: ModuleKind.NodeNext,
      types: ['node'],
      typeRoots: [join(workspace, 'node_modules/@types')],
      ...options,
    })
    /** The errors in one file, or in all, as text. */
    const errors = (path?: string) =>
      formatDiagnostics(
        [
          ...program.getProgramDiagnostics(),
          ...program.getGlobalDiagnostics(),
          ...program.getSyntacticDiagnostics(path),
          ...program.getSemanticDiagnostics(path),
        ],
        program,
      )
    return { program, errors }
  }

  remove(): void {
    this.api?.close()
    rmSync(this.directory, { recursive: true, force: true })
  }
}
