/** Makes any text safe to print: what could move the cursor, recolour or reorder is shown as an escape. */
export const printable = (text: string): string =>
  text
    .replace(/\r\n/g, '\n')
    .replace(
      /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu,
      (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
    )

let status = ''
let held = false

function drawStatus(): void {
  // Wrapping is off while the line is written, so that it takes one row however wide its characters are.
  process.stderr.write(`\r\x1b[K${status && `\x1b[?7l${status}\x1b[?7h`}`)
}

/** Keeps one line at the foot of a terminal, until the next replaces it or an empty one removes it. */
export function showStatus(line: string): void {
  if (held || !process.stderr.isTTY || process.env.TERM === 'dumb' || (!line && !status)) return
  status = printable(line).replace(/[\n\t]/g, ' ')
  drawStatus()
}

/** Keeps the status line away while a person types. */
export function holdStatus(hold: boolean): void {
  showStatus('')
  held = hold
}

/** Results go to stdout. Everything else goes here, to stderr. */
export function report(line: string): void {
  process.stderr.write(`${status && '\r\x1b[K'}${printable(line)}\n`)
  if (status) drawStatus()
}
