import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { FENCE, filesLike, read, root } from './pages.js'

const proseOf = (page: string) => read(page).replace(FENCE, '')

function relativeLinksOf(page: string): string[] {
  const text = proseOf(page).replace(/`[^`\n]*`/g, '')
  const links = text.match(/(?<=\]\(|^\[[^\]]+\]: |\b(?:src|href)=")[^\s)"]+/gm) ?? []
  return links.filter((link) => !URL.canParse(link))
}

/** As GitHub makes them: a repeated heading gets a number. */
function anchorsOf(page: string): string[] {
  const slugs = (proseOf(page).match(/(?<=^#+ ).*/gm) ?? []).map((heading) =>
    heading
      .toLowerCase()
      .replace(/\]\(.*?\)|[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  )
  return slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((each) => each === slug).length
    return earlier > 0 ? `${slug}-${earlier}` : slug
  })
}

function resolves(page: string, link: string): boolean {
  const [path, anchor] = link.split('#').map(decodeURIComponent)
  const target = path ? join(dirname(page), path) : page
  return existsSync(join(root, target)) && (!anchor || !target.endsWith('.md') || anchorsOf(target).includes(anchor))
}

test('every relative link and anchor resolves', () => {
  const links = filesLike(/\.md$/).flatMap((page) => relativeLinksOf(page).map((link) => [page, link] as const))
  expect(links.length).toBeGreaterThan(100)
  expect(links.filter(([page, link]) => !resolves(page, link)).map((pair) => pair.join(': '))).toEqual([])
})

test.for(filesLike(/^packages\/\w+\/README\.md$/))('%s can be read on npm, where relative links break', (page) => {
  expect(relativeLinksOf(page)).toEqual([])
  const named = read(page).match(/docs\/[\w-]+\.md/g)!
  expect(named.filter((path) => !existsSync(join(root, path)))).toEqual([])
})
