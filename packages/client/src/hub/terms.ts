// Turns a query, or the text of a tool, into the terms that a search matches.

/** The tables below are built on first use, so that importing the client does not pay for them. */
function lazy<T>(make: () => T): () => T {
  let value: T | undefined
  return () => (value ??= make())
}

const stopWords = /* @__PURE__ */ lazy(
  () =>
    new Set(
      `a about an and any anything are as at be been by can could did do does for from had has have how i if in into is it its me my
  need of on or our please s should so that the their them there these this those to up us want was we were what when where
  which who why will with would you your`.split(/\s+/),
    ),
)

/** Scripts that do not put spaces between words are matched by pairs of characters. */
const UNSPACED = '[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}ー\\p{sc=Hangul}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}]'
const wordPattern = /* @__PURE__ */ lazy(
  () => new RegExp(`(${UNSPACED}+)|(?:(?!${UNSPACED})[\\p{L}\\p{M}\\p{N}])+`, 'gu'),
)
const HUMP = /(?<=[\p{Ll}\p{N}])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}(?!s$)\p{Ll})/u

/** Strips common English endings, so that "creates", "created" and "creating" meet. */
function stem(word: string): string {
  if (word.length < 3 || word.length > 30) return word
  return word
    .replace(/(?<=..)ie[sd]$/, 'y')
    .replace(/(?<=.[^su])s$/, '')
    .replace(/(?<=[aeiouy].*)(?<=...)(ing|(?<!e)ed|(?<=...[ts])ion|(?<=.....)ment)$/, '')
    .replace(/(?<=...)e$/, '')
    .replace(/(?<=..)([^aeious\d])\1$/, '$1')
}

export function termsOf(text: string): string[] {
  const terms: string[] = []
  // Accents go, so that "cafe" finds "café"; the marks of other scripts are letters and stay.
  const plain = text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
  for (const [word, unspaced] of plain.matchAll(wordPattern())) {
    if (unspaced) {
      const characters = [...word]
      for (const [at, character] of characters.entries()) {
        terms.push(character)
        if (at > 0) terms.push(characters[at - 1] + character)
      }
      continue
    }
    // "GitHub" must meet "github", and "readFile" must meet "read file".
    const lower = word.toLowerCase()
    const humps = lower === word ? [] : word.split(HUMP).map((hump) => hump.toLowerCase())
    for (const term of humps.length > 1 ? [lower, ...humps] : [lower])
      if (!stopWords().has(term)) terms.push(stem(term))
  }
  return terms
}

/** Words that people and tool authors use for the same thing. They count for less than the word that was typed. */
const SYNONYMS = `create add new make start insert|delete remove erase forget discard drop|
  update edit change modify rename correct fix patch|get fetch retrieve read show view open load|
  list show all enumerate browse|search find look lookup query|run execute evaluate|send post publish tell|
  write save store|close quit exit|stop pause suspend cancel|restore resume|select choose pick|click press tap|
  navigate go visit|reply answer respond comment|generate draw plot render visualize|link associate connect relation|
  directory folder dir|repository repo|image picture photo screenshot|chart graph plot diagram|property field attribute|
  user member person people|organization org|database db|documentation docs manual|website site web online internet|
  issue bug ticket|email mail|config configuration|cost price|workflow automation|memory remember recall|
  coordinates latitude longitude|event meeting appointment|task todo|details info information|
  customer client contact|product item|dialog alert popup|upload attach|copy clone fork duplicate|quote estimate|tax vat`
export const synonyms = /* @__PURE__ */ lazy(() => {
  const table = new Map<string, string[]>()
  for (const terms of SYNONYMS.split('|').map(termsOf)) {
    for (const term of terms) table.set(term, [...new Set([...(table.get(term) ?? []), ...terms])])
  }
  return table
})
const ABBREVIATIONS = /\b[PM]Rs?\b/gi
const spellOut = (short: string): string => `${short} ${/^p/i.test(short) ? 'pull' : 'merge'} request`

const ADDRESS = /\bhttps?:\S+|\w\.(com|org|net|io|dev)\b/g
const FILE_NAME = /\w\.[a-z]{2,4}\b/g

/** Tools speak of "a URL" or "a file" where a query names one. */
export const queryTerms = (query: string): Set<string> =>
  new Set(
    termsOf(
      query
        .replace(ABBREVIATIONS, spellOut)
        .replace(FILE_NAME, (name) => (name.search(ADDRESS) === -1 ? `${name} file ` : name))
        .replace(ADDRESS, '$& url'),
    ),
  )

const READING = 'get list search read find fetch retrieve query describe show view look'.split(' ')
const QUESTION = /^(wh(at|ich|o|ose|en|ere|y)|how(?! (to|do i|can i)\b)|is|are|was|were|do|does|did|has|have|\w+ me)\b/i
/** Unlike bare keywords, a sentence that asks nothing is an order. */
const SENTENCE = /\s(an?|the|this|that|these|my|our)\s/i

export const hasReadingVerb = (text: string): boolean =>
  text.split(/[^A-Za-z]+|(?<=[a-z])(?=[A-Z])/).some((word) => READING.includes(word.toLowerCase()))

/** Whether a query wants to learn something or to change something, if its form tells. */
export function intentOf(query: string): 'read' | 'change' | undefined {
  if (QUESTION.test(query) || hasReadingVerb(query.split(/\s+/, 1).join())) return 'read'
  return SENTENCE.test(query) ? 'change' : undefined
}
