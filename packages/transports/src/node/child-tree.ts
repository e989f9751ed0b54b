import { systemProgram } from './child-command.js'

/** Lists the trees that a process belongs to. On Linux it gives away a descendant that has lost its parent. */
export const TREE_VARIABLE = 'FERRULE_PROCESS_TREE'

interface ProcessRow {
  pid: number
  parent: number
  group: number
  zombie: boolean
  /** Clock ticks since boot, on Linux. */
  started?: number
}

function readProc(pid: number, file: string): string {
  try {
    return process.getBuiltinModule('node:fs').readFileSync(`/proc/${pid}/${file}`, 'utf8')
  } catch {
    return '' // It has ended, or is another user's.
  }
}

/** From the fields that `ps` is asked for, which are also the first in /proc/PID/stat. */
function toRow([pid, state, parent, group, ...more]: string[]): ProcessRow[] {
  if (!group) return []
  // A process whose first thread has ended shows as a zombie while its other threads run.
  const zombie = /^[ZX]/.test(state ?? '') && !(Number(more[14]) > 1)
  return [{ pid: Number(pid), parent: Number(parent), group: Number(group), zombie, started: Number(more[16]) }]
}

const procRow = (pid: number): ProcessRow[] =>
  toRow(
    readProc(pid, 'stat')
      .replace(/ \(.*\)/s, '')
      .split(' '),
  )

/** Every process, or none where the system will not say. */
export function listProcesses(platform: string = process.platform): ProcessRow[] {
  if (platform === 'win32') return []
  try {
    if (platform === 'linux') {
      return process.getBuiltinModule('node:fs').readdirSync('/proc').map(Number).filter(Boolean).flatMap(procRow)
    }
    const columns = ['pid=', 'stat=', 'ppid=', 'pgid='].flatMap((column) => ['-o', column])
    return process
      .getBuiltinModule('node:child_process')
      .execFileSync('/bin/ps', ['-A', ...columns], { encoding: 'utf8', timeout: 1000, stdio: 'pipe' })
      .split('\n')
      .flatMap((line) => toRow(line.trim().split(/\s+/)))
  } catch {
    return []
  }
}

function signalGroup(group: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(-group, signal)
  } catch {
    return false
  }
}

export interface Tree {
  /** Takes note of new descendants, and says whether any process is left. */
  scan(rows: ProcessRow[]): boolean
  /** Signals the processes of the last scan. */
  kill(signal: 'SIGTERM' | 'SIGKILL'): void
}

/** The child leads a session of its own, so every group that a descendant is in holds only descendants. */
export function posixTree(pid: number, tag: string): Tree {
  let groups = new Set([pid])
  const born = procRow(pid)[0]?.started ?? Number.NaN
  const isYoung = (row: ProcessRow) => (row.started as number) >= born
  return {
    scan(rows) {
      if (groups.size === 0) return false
      if (rows.length === 0) {
        groups = new Set([...groups].filter((group) => signalGroup(group, 0)))
        return groups.size > 0
      }
      // An orphan is adopted by an ancestor of this process, so no other environment needs a look.
      const byPid = new Map(rows.map((row) => [row.pid, row]))
      const ancestors = new Set([1])
      for (let row = byPid.get(process.ppid); row && !ancestors.has(row.pid); row = byPid.get(row.parent)) {
        ancestors.add(row.pid)
      }
      const isOurOrphan = (row: ProcessRow) =>
        ancestors.has(row.parent) && isYoung(row) && readProc(row.pid, 'environ').includes(tag)
      const members = new Set(rows.filter((row) => groups.has(row.group) || isOurOrphan(row)))
      for (const member of members) {
        for (const row of rows) if (row.parent === member.pid || row.group === member.group) members.add(row)
      }
      // Forget a group as soon as it is empty, since its number can be given out again.
      groups = new Set([...members].filter((row) => !row.zombie && row.group > 1).map((row) => row.group))
      return groups.size > 0
    },
    kill(signal) {
      for (const group of groups) signalGroup(group, signal)
    },
  }
}

/** Windows has neither groups nor a gentle signal, and taskkill finds descendants only through a living child. */
export function windowsTree(pid: number, isRunning: () => boolean): Tree {
  let killed = false
  const scan = () => !killed && isRunning()
  return {
    scan,
    kill() {
      if (!scan()) return
      killed =
        process
          .getBuiltinModule('node:child_process')
          .spawnSync(systemProgram('taskkill.exe'), ['/pid', `${pid}`, '/t', '/f'], {
            windowsHide: true,
            timeout: 2000,
          }).status === 0
    },
  }
}

/** Ends trees by SIGTERM and then SIGKILL. It yields the pauses to take, since an exit hook cannot await. */
export function* terminate(trees: Tree[], graceMs: number): Generator<number> {
  let left = trees
  const remain = () => {
    const rows = listProcesses()
    left = left.filter((tree) => tree.scan(rows))
    return left.length > 0
  }
  if (!remain()) return
  for (const tree of left) tree.kill('SIGTERM')
  const force = performance.now() + graceMs
  for (let pause = 2; performance.now() < force; pause = Math.min(pause * 2, 100)) {
    yield pause
    if (!remain()) return
  }
  // Again and again, for a process that forks as it dies; not for ever, for one that is stuck in the kernel.
  for (let round = 0; round < 25; round++) {
    for (const tree of left) tree.kill('SIGKILL')
    yield 20
    if (!remain()) return
  }
}
