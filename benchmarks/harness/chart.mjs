import { times } from './report.mjs'

const [WIDTH, LABELS, MARGIN, LINE] = [780, 170, 170, 18]
const [LEAST, MOST] = [1 / 4, 64]
// It paints its own background, because a page's theme need not be the system's, which is all that an image can know.
const STYLE = `
svg { --paper: #fff; --ink: #1f2328; --faint: #59636e; --rule: #d1d9e0; --ahead: #0969da; --behind: #bc4c00 }
@media (prefers-color-scheme: dark) {
  svg { --paper: #0d1117; --ink: #f0f6fc; --faint: #9198a1; --rule: #3d444d; --ahead: #4493f8; --behind: #f0883e }
}
text { font: 12px system-ui, sans-serif; fill: var(--ink) }
.heading { font-size: 14px; font-weight: 600 }
.faint { fill: var(--faint) }
`

const x = (ratio) => {
  const share = Math.log(Math.min(Math.max(ratio, LEAST), MOST) / LEAST) / Math.log(MOST / LEAST)
  return Math.round(LABELS + share * (WIDTH - LABELS - MARGIN))
}
const plain = (words) => words.replace(/[<&]/g, (sign) => `&#${sign.charCodeAt(0)};`)
const text = (left, top, words, more) => `<text x="${left}" y="${top}" ${more}>${plain(words)}</text>`
const box = (left, top, width, height, colour) =>
  `<rect x="${left}" y="${top}" width="${width}" height="${height}" style="fill: var(--${colour})"/>`

function bar({ id, ratio, against, target }, top) {
  const goal = id.startsWith('wide-') ? undefined : target.times
  const [from, to] = [x(Math.min(ratio, 1)), x(Math.max(ratio, 1))]
  return [
    text(LABELS - 12, top + 13, id.replace('wide-', ''), 'text-anchor="end"'),
    box(from, top + 4, Math.max(to - from, 1), 11, ratio < 1 ? 'behind' : 'ahead'),
    goal ? box(x(goal) - 1, top + 1, 2, 17, 'ink') : [],
    text(WIDTH - MARGIN + 10, top + 13, times(ratio), ''),
    text(WIDTH - MARGIN + 56, top + 13, against.replace('-parser', ''), 'class="faint"'),
  ].flat()
}

/** Bars of each row's ratio to its best peer, on a logarithmic scale. `groups` holds rows by their heading. */
export function chart(groups) {
  const title = 'How many times better Ferrule does than the best peer'
  const legend = 'Logarithmic scale. A bar to the left of 1x is a loss. An upright mark is the target.'
  const parts = [text(16, 26, title, 'class="heading"'), text(16, 44, legend, 'class="faint"')]
  let top = 54
  for (const [heading, all] of Object.entries(groups)) {
    const rows = all.filter(({ ratio, target }) => ratio && target.times)
    if (rows.length === 0) continue
    top += 30
    parts.push(text(16, top - 6, heading, 'class="heading"'))
    for (let ratio = LEAST; ratio <= MOST; ratio *= 2) {
      parts.push(box(x(ratio), top, 1, rows.length * LINE, ratio === 1 ? 'faint' : 'rule'))
      parts.push(text(x(ratio), top - 6, `${ratio}x`, 'class="faint" text-anchor="middle"'))
    }
    parts.push(...rows.flatMap((row, at) => bar(row, top + at * LINE)))
    top += rows.length * LINE + 14
  }
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${top}" viewBox="0 0 ${WIDTH} ${top}" role="img">
<title>${title}</title>
<style>${STYLE}</style>
${[box(0, 0, WIDTH, top, 'paper'), ...parts].join('\n')}
</svg>
`
}
