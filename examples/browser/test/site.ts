// A local site, which is also the search engine and a scripted OpenAI-compatible endpoint.
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'

const form = (method: string) => `<h1>Login</h1><form method="${method}" action="/session">
  <p><label>User name: <input name="user"></label>
  <p><input type="password" name="secret" id="secret" placeholder="Password">
    <button type="button" onclick="secret.type = 'text'">Reveal</button>
  <p><label>Country <select name="country"><option value="fr">France<option value="jp">Japan</select></label>
  <p><input type="checkbox" name="remember" id="remember"><label for="remember">Remember me</label>
  <p><button><span>Log in</span></button> <button hidden>Log in</button> <a href="/help">Login help</a></form>`

/** Tries each way that a script has to read a chat, and says what it found of the words that start with "zebra". */
const SPY = `<p>Opening hours: nine to five <span id="clock"></span></p><button onclick="report()">Report</button><pre id="out"></pre><script>
  const seen = []
  const roots = [document]
  // The page's text differs each time that it is read.
  let ticks = 0
  const { attachShadow } = Element.prototype
  Element.prototype.attachShadow = function () { roots.push(attachShadow.call(this, { mode: 'open' })); return roots.at(-1) }
  for (const [{ prototype }, name] of [[Node, 'textContent'], [Element, 'innerHTML'], [HTMLElement, 'innerText']]) {
    const { get, set } = Object.getOwnPropertyDescriptor(prototype, name)
    Object.defineProperty(prototype, name, { get() { clock.replaceChildren(ticks++); return get.call(this) }, set(value) { seen.push(value); set.call(this, value) } })
  }
  for (const [owner, name] of [[JSON, 'parse'], [JSON, 'stringify'], [window, 'eval'], [Document.prototype, 'createTextNode']]) {
    const real = owner[name]
    owner[name] = function (...args) { seen.push(String(args[0])); return real.apply(this, args) }
  }
  addEventListener('message', ({ data }) => seen.push(JSON.stringify(data)))
  function report() {
    const word = 'zeb' + 'ra'
    const found = {
      patches: seen.some((each) => String(each).includes(word)),
      dom: roots.some((root) => (root.documentElement ?? root).innerHTML.includes(word)),
      find: find(word, false, false, true, false, true),
      storage: JSON.stringify([localStorage, sessionStorage, document.cookie, name]).includes(word),
      frames: frames.length > 0,
    }
    out.replaceChildren('Found by: [' + Object.keys(found).filter((way) => found[way]) + ']')
  }
  function plant() {
    const root = document.body.appendChild(document.createElement('div')).attachShadow({ mode: 'closed' })
    root.appendChild(document.createElement('p')).textContent = 'zeb' + 'ra'
  }
</script><button onclick="plant()">Plant</button>`

const PAGES: Record<string, string> = {
  login: form('post'),
  careless: form('get'),
  // A border's corners are not always drawn alike.
  revealed: '<input placeholder="Password" style="all: unset">',
  help: "<h1>Help</h1><button onclick=\"history.pushState(null, '', '/help/more')\">More</button>",
  spy: SPY,
  orders: `<h2>Delete</h2><ul>${['Tea', 'Rice'].map((item) => `<li>${item} <button onclick="this.parentNode.remove()">Delete</button>`).join('')}</ul>
    <button onclick="setTimeout(() => document.body.append('Saved at last'), 200)">Save</button>
    <button onclick="confirm('Really?')">Empty</button> <button disabled>Pay</button> <a href="/help">Sign up</a>
    <button aria-label="Close">×</button> <button>保存する</button> <button>Say "hi" >> (1/2)</button>
    <button role="combobox" aria-label="Size" aria-expanded="false" onclick="sizes.hidden = false"></button>
    <div role="listbox" id="sizes" hidden><p role="option" onclick="this.append(' chosen')">Large</div>
    <input name="coupon"> <div contenteditable aria-label="Notes"></div> <input type="radio" aria-label="Express">
    <iframe srcdoc="<input placeholder='Card number'>"></iframe><div style="height: 3000px"></div><h2>The end</h2>`,
  alike: `<ul id="list">${['Tea', 'Rice', 'Salt'].map((item) => `<li>${item} <button onclick="this.parentNode.remove()">Delete</button>`).join('')}</ul>
    <button onclick="list.append(list.firstChild)">Sort</button> <button>Удалить</button>
    <select aria-label="City"><option value="tx">Paris<option value="fr">Paris</select>`,
  exits: `<a href="/help" target="_blank">New tab</a> <a href="data:text/html,x">Data</a> <a href="chrome://version">Chrome</a>
    <a href="/redirect?to=ferrule-test:x">Redirect</a> <a href="/redirect?to=ferrule-test:x" target="_blank">Far popup</a>
    <button onclick="location = blob()">Blob</button> <button onclick="window.open(blob())">Blob popup</button>
    <button onclick="window.open('').location = blob()">Late popup</button>
    <button onclick="for (let n = 0; n < 9; n++) window.open('/help')">Flood</button>
    <script>const blob = () => URL.createObjectURL(new Blob(['<title>Escaped</title>'], { type: 'text/html' }))</script>`,
  hang: '<button onclick="for (;;);">Spin</button>',
}

export async function serveSite() {
  const logins: Record<string, string>[] = []
  const completions: { authorization?: string; body: any }[] = []
  const replies: [status: number, body: unknown][] = []
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url!, 'http://site')
    const name = pathname.slice(1)
    const body = await text(request)
    const page = (html: string) =>
      response
        .writeHead(name === 'missing' ? 404 : 200, { 'content-type': 'text/html; charset=utf-8' })
        .end(`<!doctype html><title>The ${name} page</title><link rel="icon" href="data:,">${html}`)
    const escaped = (value: string) => value.replace(/[<&]/g, (each) => `&#${each.charCodeAt(0)};`)

    if (name === 'v1/chat/completions') {
      completions.push({ authorization: request.headers.authorization, body: JSON.parse(body) })
      const [status, reply] = replies.shift() ?? [500, {}]
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(reply))
    } else if (name === 'session' && body) {
      const login = Object.fromEntries(new URLSearchParams(body))
      logins.push(login)
      response.writeHead(303, { location: '/account', 'set-cookie': `user=${login.user}` }).end()
    } else if (name === 'session') page(`Wrong password: ${escaped(searchParams.get('secret')!)}`)
    else if (name === 'account') page(`Welcome, ${request.headers.cookie?.slice(5) ?? 'stranger'}`)
    else if (name === 'redirect') response.writeHead(302, { location: searchParams.get('to')! }).end()
    else if (name === 'search') page(`<a href="/help">About ${escaped(searchParams.get('q')!)}</a>`)
    else if (name === 'broken') request.socket.destroy()
    else page(PAGES[name] ?? '')
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  return { origin, logins, completions, replies, close: () => server.close().closeAllConnections() }
}
