import { once } from 'node:events'
import { existsSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { exportJWK, generateKeyPair, SignJWT } from 'jose'
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import {
  bareSocket,
  caller,
  clientOf,
  configFile,
  initdb,
  KEYS,
  NETWORK,
  plainCaller,
  post,
  START,
  scratch,
  start,
  startPostgres,
} from './support.js'

vi.setConfig({ testTimeout: 120_000, hookTimeout: 120_000 })

const USERS = [
  { name: 'Alice', age: 30 },
  { name: 'Bob', age: 25 },
  { name: 'Carol', age: 41 },
]
const OLDER = [{ name: 'Alice' }, { name: 'Carol' }]
const OLDER_IN_SQL =
  "SELECT value->>'name' AS name FROM entities WHERE label = 'User' AND (value->>'age')::int > 25 ORDER BY 1"
const AWKWARD = `'"\`\\ $$ $q0$ $1 ); DROP TABLE notes; -- é😀 "::vertex`

type Caller = ReturnType<typeof caller>

async function storeUsers({ call }: Caller) {
  for (const value of USERS) await call('put_entity', { key: `user:${value.name}`, label: 'User', value })
}

async function expectUsers({ sql, cypher }: Caller) {
  expect(await cypher('MATCH (u:User) WHERE u.age > 25 RETURN u.name')).toEqual([
    { 'u.name': 'Alice' },
    { 'u.name': 'Carol' },
  ])
  expect(await sql(OLDER_IN_SQL)).toEqual(OLDER)
}

/** The server must have a short query_timeout_ms. */
async function expectRunawaysStopped(url: string) {
  const writer = await clientOf(url, KEYS.writer)
  const reader = await clientOf(url, KEYS.reader)
  await writer.sql('CREATE TABLE kept AS SELECT 1 AS n')
  const forever = 'WITH RECURSIVE r AS (SELECT 1 AS n UNION ALL SELECT n FROM r) SELECT n FROM r WHERE n < 0'
  const runaways = [() => reader.sql(forever), () => writer.sql(`INSERT INTO kept SELECT 2 UNION ALL (${forever})`)]
  for (const runaway of runaways) {
    const stopped = expect(runaway()).rejects.toThrow('query_timeout_ms')
    expect(await reader.sql('SELECT n FROM kept')).toEqual([{ n: 1 }])
    await stopped
  }
  await writer.sql('INSERT INTO kept VALUES (3)')
  expect(await reader.sql('SELECT n FROM kept ORDER BY n')).toEqual([{ n: 1 }, { n: 3 }])
}

for (const engine of ['PGlite', 'PostgreSQL']) {
  const hasGraph = engine === 'PGlite'

  describe.skipIf(!hasGraph && !initdb)(engine, () => {
    let storage: Record<string, string>
    let server: Awaited<ReturnType<typeof start>>
    let url: string
    let writer: Awaited<ReturnType<typeof clientOf>>
    let reader: typeof writer

    beforeAll(async () => {
      storage = hasGraph ? { data_dir: join(scratch(), 'data') } : await startPostgres()
      server = await start({
        ...NETWORK,
        ...storage,
        mcp_max_context_size: 20_000,
        max_memory_mb: 256,
        query_timeout_ms: 60_000,
      })
      url = server.url
      writer = await clientOf(url, KEYS.writer)
      reader = await clientOf(url, KEYS.reader)
      await storeUsers(writer)
      await writer.sql('CREATE TABLE notes (id serial PRIMARY KEY, body text)')
      await writer.sql("INSERT INTO notes (body) VALUES ('first')")
    })

    test('entities are stored, replaced, queried and deleted', async () => {
      expect(await reader.sql(OLDER_IN_SQL)).toEqual(OLDER)
      const value = JSON.parse(
        '{"__proto__":1,"nested":{"list":[1,2.5,null,true]},"none":null,"tiny":1e-7,"huge":[1e21,-1.2345678901234567e300,0.30000000000000004]}',
      )
      Object.assign(value, { [AWKWARD]: AWKWARD })
      expect(await writer.call('put_entity', { key: AWKWARD, value })).toEqual({
        key: AWKWARD,
        label: 'Entity',
        created: true,
      })
      expect(await reader.call('get_entity', { key: AWKWARD })).toEqual({ key: AWKWARD, label: 'Entity', value })
      expect(await writer.call('put_entity', { key: AWKWARD, value: { a: 1 } })).toMatchObject({ created: false })
      await expect(writer.call('put_entity', { key: AWKWARD, label: 'User', value: {} })).rejects.toThrow(
        'cannot change',
      )
      expect((await reader.call('get_entity', { key: AWKWARD })).value).toEqual({ a: 1 })
      await writer.sql(`UPDATE entities SET value = value || '{"b":2}' WHERE key = $1`, [AWKWARD])
      expect((await reader.call('get_entity', { key: AWKWARD })).value).toEqual({ a: 1, b: 2 })
      expect(await writer.call('delete_entity', { key: AWKWARD })).toMatchObject({ deleted: true })
      expect(await writer.call('delete_entity', { key: AWKWARD })).toMatchObject({ deleted: false })
      await expect(reader.call('get_entity', { key: AWKWARD })).rejects.toThrow('No entity')
      for (const bad of [[], null, { _key: 'x' }, undefined])
        await expect(writer.call('put_entity', { key: 'k', value: bad })).rejects.toThrow('Invalid arguments')
    })

    test('writes at once to one key leave one entity, and reads between them succeed', async () => {
      const put = (n: number) => writer.call('put_entity', { key: 'one', label: 'Race', value: { n } })
      const results = await Promise.all([1, 2, 3, 4].flatMap((n) => [put(n), reader.sql('SELECT 1')]))
      expect(results.filter(({ created }) => created)).toHaveLength(1)
      expect(await reader.sql("SELECT count(*) FROM entities WHERE key = 'one'")).toEqual([{ count: 1 }])
    })

    test('values are bound, and come back exact', async () => {
      const list = [AWKWARD, null, 'NULL']
      expect(
        await reader.sql('SELECT $1::text AS a, $2::text[] AS a, $3::jsonb AS b, $4::int AS c; -- end', [
          AWKWARD,
          list,
          { x: 1 },
          null,
        ]),
      ).toEqual([{ a: AWKWARD, a_2: list, b: { x: 1 }, c: null }])
      const [row] = await reader.sql(`SELECT 9007199254740993, 19.90, 0.12345678901234567890, 'NaN'::float8, true,
        '[9007199254740993]'::jsonb, '2024-02-29'::date, ARRAY[1, 2]`)
      expect(Object.values(row)).toEqual([
        '9007199254740993',
        19.9,
        '0.12345678901234567890',
        'NaN',
        true,
        ['9007199254740993'],
        '2024-02-29',
        [1, 2],
      ])
    })

    test('no value is rounded on its way in, or put under the name of another', async () => {
      for (const n of [2 ** 53, -(2 ** 63)]) {
        await expect(reader.sql('SELECT $1::bigint[]', [[n]])).rejects.toThrow('Send it as a string')
        await expect(writer.call('put_entity', { key: 'big', value: { n } })).rejects.toThrow('Send it as a string')
      }
      await expect(writer.call('put_entity', { key: '\ud800', value: {} })).rejects.toThrow('surrogate')
      expect(
        await reader.sql('SELECT $1::bigint AS a, $2::bytea AS a, 3 AS a_2', ['9007199254740993', '\\x00ff']),
      ).toEqual([{ a: '9007199254740993', a_3: '\\x00ff', a_2: 3 }])
    })

    test('create_index quotes its names, can be repeated, and is used', async () => {
      const quoted = `"${AWKWARD.replaceAll('"', '""')}"`
      await writer.sql(`CREATE TABLE ${quoted} (${quoted} int)`)
      const request = { table: AWKWARD, fields: [AWKWARD], unique: true }
      expect(await writer.call('create_index', request)).toEqual(await writer.call('create_index', request))
      await expect(writer.sql(`INSERT INTO ${quoted} VALUES (1), (1)`)).rejects.toThrow('duplicate key')
      await writer.call('create_index', { label: 'Item', fields: [AWKWARD] })
      await writer.call('create_index', { label: 'Item', fields: ['sku'], unique: true })
      await writer.sql(
        "INSERT INTO entities (key, label, value) SELECT 'i' || n, 'Item', jsonb_build_object('sku', 's' || n) FROM generate_series(1, 600) n",
      )
      await writer.sql('VACUUM ANALYZE')
      await expect(writer.call('put_entity', { key: 'again', label: 'Item', value: { sku: 's1' } })).rejects.toThrow(
        'duplicate key',
      )
      const plans = [
        reader.sql("EXPLAIN SELECT * FROM entities WHERE label = 'Item' AND value->>'sku' = 's7'"),
        reader.sql("EXPLAIN SELECT * FROM entities WHERE key = 'i7'"),
        ...(hasGraph ? ["(i:Item) WHERE i.sku = 's7'", "(i:Item {sku: 's7'})"] : []).map((match) =>
          reader.cypher(`EXPLAIN MATCH ${match} RETURN i`),
        ),
      ]
      for (const plan of await Promise.all(plans))
        expect(JSON.stringify(plan)).toMatch(/Index Scan (using|on) (ferrule_|entities_pkey)/)
    })

    test('a failed write changes nothing, and no setting outlasts a call', async () => {
      await expect(
        writer.sql('INSERT INTO notes SELECT n + 100, (1 / (2 - n))::text FROM generate_series(1, 2) n'),
      ).rejects.toThrow('division by zero')
      await expect(writer.sql("INSERT INTO notes VALUES (99, repeat('x', 30000)) RETURNING body")).rejects.toThrow(
        'mcp_max_context_size',
      )
      for (const query of [
        'BEGIN',
        '/* /* */ */ commit',
        '--\rCOPY notes FROM STDIN',
        ';COPY notes TO STDOUT',
        'DELETE FROM notes; SELECT 1',
        'SELECT 1\0',
      ])
        await expect(writer.sql(query), query).rejects.toThrow(/not served|keyword|multiple commands|NUL/)
      await writer.sql("SELECT set_config('search_path', 'nowhere', false)")
      expect(await reader.sql('SELECT body FROM notes')).toEqual([{ body: 'first' }])
      expect(await writer.call('query', { query: 'UPDATE notes SET body = body' })).toMatchObject({
        command: 'UPDATE 1',
      })
    })

    test('a reader cannot write or read files, by MCP, the plain route or the natural language', async () => {
      const directory = scratch()
      writeFileSync(join(directory, 'secret'), 'hidden')
      // These two get past the check of a query's text, and so test what Postgres enforces.
      await writer.sql("CREATE FUNCTION wipe() RETURNS void SECURITY DEFINER LANGUAGE sql AS 'DELETE FROM notes'")
      await writer.sql(
        "CREATE FUNCTION setting(text, text) RETURNS text LANGUAGE sql AS 'SELECT set_config($1, $2, false)'",
      )
      const sql = [
        'DELETE FROM notes',
        'DROP TABLE notes',
        'SELECT 1; DELETE FROM notes',
        'SELECT 1; COMMIT; DELETE FROM notes',
        'WITH gone AS (DELETE FROM notes RETURNING *) SELECT * FROM gone',
        'WITH gone AS (DELETE FROM entities RETURNING *) SELECT * FROM gone',
        'EXPLAIN ANALYZE DELETE FROM notes',
        'SELECT * INTO copied FROM notes',
        'EXPLAIN ANALYZE CREATE TABLE copied AS SELECT 1',
        'SELECT wipe()',
        "SELECT nextval('notes_id_seq')",
        "SELECT setval('notes_id_seq', 50)",
        'SELECT lo_create(0)',
        'SELECT pg_stat_reset()',
        "SELECT pg_logical_emit_message(false, 'a', 'b')",
        "SELECT set_config('role', 'none', false)",
        `SELECT U&"set_confi\\0067"('role', 'none', false)`,
        "SELECT setting('transaction_read_only', 'off'), wipe()",
        "SELECT setting('session_authorization', 'postgres')",
        'SET ROLE NONE',
        'DO $$ BEGIN DELETE FROM notes; END $$',
        `COPY notes TO '${directory}/copied'`,
        `COPY notes FROM '${directory}/secret'`,
        `SELECT pg_read_file('${directory}/secret')`,
        "SELECT pg_read_file('PG_VERSION')",
        "SELECT pg_ls_dir('.')",
        "SELECT lo_import('PG_VERSION')",
        ...(hasGraph
          ? [
              "SELECT drop_graph('graph', true)",
              "SELECT create_vlabel('graph', 'Made')",
              "SELECT setting('role', 'none')",
              // It would leave its query in the session, for the next caller's cypher().
              "SELECT age_prepare_cypher('graph', 'MATCH (u) DETACH DELETE u')",
            ]
          : ['SELECT rolpassword FROM pg_authid']),
      ]
      const cypher = [
        "CREATE (:User {name: 'Eve'})",
        'CREATE (:Made)',
        "MERGE (:User {name: 'Eve'})",
        'MATCH (u:User) SET u.age = 0 RETURN u',
        'MATCH (u:User) REMOVE u.age',
        'MATCH (u:User) DETACH DELETE u',
        'EXPLAIN ANALYZE MATCH (u:User) SET u.age = 0',
        'RETURN 1 $q0$) AS (a agtype); DELETE FROM notes; --',
      ]
      const state = () =>
        writer.sql(`SELECT (SELECT json_agg(n) FROM notes n), (SELECT json_agg(e ORDER BY key) FROM entities e WHERE label = 'User'),
          (SELECT last_value FROM notes_id_seq), (SELECT count(*) FROM pg_class), (SELECT count(*) FROM pg_largeobject_metadata)`)
      const before = await state()
      let written = ''
      const onSample = () => ({ role: 'assistant', model: 'test', content: { type: 'text', text: written } })
      // A writer's question must be as harmless as a reader's query.
      const asking = await clientOf(url, KEYS.writer, { onSample })
      const plain = plainCaller(url, KEYS.reader)
      const refusal =
        /read-only|read-write mode|permission denied|multiple commands|not served|must be owner|syntax error|unexpected character/
      for (const [language, queries] of Object.entries({ sql, cypher: hasGraph ? cypher : [] }))
        for (const query of queries) {
          for (const { call } of [reader, plain])
            await expect.soft(call('query', { query, language }), query).rejects.toThrow(refusal)
          written = `\`\`\`${language}\n${query}\n\`\`\``
          await expect
            .soft(asking.call('query', { query: 'Do it', language: 'natural' }), query)
            .rejects.toThrow(refusal)
        }
      for (const tool of ['put_entity', 'delete_entity', 'create_index'])
        for (const { call } of [reader, plain])
          await expect(call(tool, { key: 'user:Bob' })).rejects.toThrow('Unknown tool')
      for (const query of ['ANALYZE DELETE FROM notes', 'SELECT 1; DELETE FROM notes'])
        await reader.client.getPrompt('optimize_query', { query })
      expect(await state()).toEqual(before)
      expect(existsSync(join(directory, 'copied'))).toBe(false)
    })

    test.each(['2026-07-28', '2025-11-25'])('natural gives the query with its rows, on %s', async (revision) => {
      const text = `Here it is:\n\`\`\`sql\n${OLDER_IN_SQL}\n\`\`\``
      const onSample = vi.fn((_: any) => ({ role: 'assistant', model: 'test', content: { type: 'text', text } }))
      const question = { query: 'Who is over 25?', language: 'natural' }
      const { call } = await clientOf(url, KEYS.reader, { onSample, revision })
      expect(await call('query', question)).toMatchObject({ query: OLDER_IN_SQL, language: 'sql', rows: OLDER })
      expect(onSample.mock.calls.map(([{ systemPrompt }]) => systemPrompt.includes('"age":"number"'))).toEqual([true])
      await expect(reader.call('query', question)).rejects.toThrow('offers sampling')
    })

    test('pages fit the context size, ignore later writes, and belong to their caller', async () => {
      await writer.sql("CREATE TABLE wide AS SELECT n, repeat('é', 100) AS pad FROM generate_series(1, 300) n")
      const pages = [await reader.call('query', { query: 'SELECT * FROM wide ORDER BY n' })]
      await writer.sql('DELETE FROM wide')
      await expect(writer.call('query', { cursor: pages[0].next_cursor })).rejects.toThrow('cursor is unknown')
      while (pages.at(-1).next_cursor) pages.push(await reader.call('query', { cursor: pages.at(-1).next_cursor }))
      expect(pages.flatMap(({ rows }) => rows.map(({ n }: any) => n))).toEqual(
        Array.from({ length: 300 }, (_, at) => at + 1),
      )
      for (const page of pages) expect(Buffer.byteLength(JSON.stringify(page))).toBeLessThanOrEqual(20_000)
      const endless = await reader.call('query', { query: 'SELECT generate_series(1, 10000000) AS n', page_size: 2 })
      expect(endless).toMatchObject({ rows: [{ n: 1 }, { n: 2 }], row_count: 100_000, truncated: true })
    })

    test('cost and memory are limited', async () => {
      const costly = 'SELECT count(*) FROM generate_series(1, 100000) a, generate_series(1, 100000) b'
      for (const { sql } of [reader, writer]) await expect(sql(costly)).rejects.toThrow('max_query_cost')
      for (const explain of ['EXPLAIN (ANALYZE)', '-- why\nexplain /**/ analyze'])
        await expect(reader.sql(`${explain} ${costly}`)).rejects.toThrow('max_query_cost')
      await expect(reader.sql("SELECT repeat('[', 200000)::jsonb")).rejects.toThrow(/stack depth|type json/)
      if (hasGraph)
        await expect(reader.sql('SELECT length(repeat($1, 400000000))', ['x'])).rejects.toThrow('out of memory')
      else await expect(reader.sql("SELECT repeat('x', 40000000)")).rejects.toThrow('One row is larger')
      expect(await reader.sql(OLDER_IN_SQL)).toEqual(OLDER)
    })

    test('the server outlives its database session', async () => {
      // PGlite cannot start a program, and crashes when it is asked to.
      const crash = hasGraph
        ? "COPY notes TO PROGRAM 'true'"
        : 'PERFORM pg_terminate_backend(pg_backend_pid()), pg_sleep(1)'
      await expect(writer.sql(`DO $$ BEGIN DELETE FROM notes; ${crash}; END $$`)).rejects.toThrow(
        /had to restart|was lost/,
      )
      expect(await reader.sql('SELECT body FROM notes')).toEqual([{ body: 'first' }])
    })

    test('resources and prompts follow the data', async () => {
      const onUpdate = vi.fn()
      await reader.client.subscribe('schema://database', onUpdate)
      const { node_count } = await reader.resource('stats://database')
      expect((await reader.resource('schema://database')).properties).not.toContain('wheels')
      await writer.call('put_entity', { key: 'bike', label: 'Vehicle', value: { wheels: 2 } })
      await vi.waitFor(() => expect(onUpdate).toHaveBeenCalled(), 20_000)
      const schema = await reader.resource('schema://database')
      expect(schema.nodes).toContainEqual({ label: 'Vehicle', properties: { wheels: 'number' } })
      expect(schema.tables.find(({ name }: any) => name === 'notes').columns[1]).toEqual({
        name: 'body',
        type: 'text',
        nullable: true,
      })
      expect(await reader.call('get_schema')).toEqual(schema)
      const stats = await reader.call('get_stats')
      expect(stats.node_count).toBe(node_count + 1)
      expect(stats.tables).toContainEqual(expect.objectContaining({ name: 'notes', count: 1 }))
      expect((await reader.resource('metadata://database')).languages.includes('cypher')).toBe(hasGraph)
      const { queries } = await reader.resource('examples://queries')
      expect(queries.length).toBeGreaterThan(3)
      for (const example of queries) await reader.call('query', example)
      const prompts = {
        analyze_data: {},
        optimize_query: { query: 'SELECT * FROM notes' },
        schema_design: { requirements: 'x' },
        migration_plan: { goal: 'x' },
      }
      for (const [name, args] of Object.entries(prompts)) {
        const { text } = (await reader.client.getPrompt(name, args)).messages[0]!.content as any
        expect(text).toContain('"wheels":"number"')
        expect(text.includes('Seq Scan on notes')).toBe(name === 'optimize_query')
      }
    })

    test.runIf(hasGraph)('Cypher binds values, names its columns, and shares entities with SQL', async () => {
      await expectUsers(reader)
      await writer.cypher(
        "MATCH (u:User {name: 'Bob'}) CREATE (u)-[:OWNS {since: 2020}]->(:Pet {_key: 'pet', name: $name})",
        { name: AWKWARD },
      )
      expect((await reader.call('get_entity', { key: 'pet' })).value).toEqual({ name: AWKWARD })
      await expect(writer.cypher("CREATE (:Pet {_key: 'pet'})")).rejects.toThrow('duplicate key')
      await writer.cypher("CREATE (:Hop {_key: 'pet'})")
      for (const [tool, more] of Object.entries({ get_entity: {}, put_entity: { value: {} }, delete_entity: {} }))
        await expect(writer.call(tool, { key: 'pet', ...more })).rejects.toThrow('2 nodes of different labels')
      await writer.cypher('MATCH (h:Hop) DELETE h')
      const tricky =
        "MATCH (u)-[o]->(p:Pet) /* RETURN a, b */ RETURN DISTINCT p, [1, 2], '$$, $q0$' AS `a, \"b`, u.age, o.since AS year ORDER BY year; // x"
      expect(await reader.cypher(tricky)).toEqual([
        {
          p: { id: expect.anything(), label: 'Pet', properties: { _key: 'pet', name: AWKWARD } },
          '[1, 2]': [1, 2],
          'a, "b': '$$, $q0$',
          'u.age': 25,
          year: 2020,
        },
      ])
      const columns = {
        'MATCH (u)-[o:OWNS]->(:Pet) RETURN *': ['o', 'u'],
        "MATCH `a path` = (:User)-[*1..2]->(p:Pet {_key: toLower('PET')}) RETURN*;": ['a path', 'p'],
        "MATCH (u)-->(p) WHERE p._key STARTS WITH 'p' AND (u.age > 1) RETURN DISTINCT *, 2 * 3 AS n": ['p', 'u', 'n'],
        'MATCH (u)-->(p) WITH p, u.age AS age OPTIONAL MATCH (p)-->(toy) RETURN * ORDER BY age': ['age', 'p', 'toy'],
        'UNWIND [1] AS n WITH *, n + 1 AS m MATCH (p:Pet) RETURN * LIMIT 1': ['m', 'n', 'p'],
        'MATCH (n:Pet) RETURN * UNION MATCH (n:User) RETURN *': ['n'],
      }
      for (const [query, names] of Object.entries(columns))
        expect(Object.keys((await reader.cypher(query))[0]), query).toEqual(names)
      expect(await reader.cypher('WITH 1 AS b, 2 AS a RETURN *')).toEqual([{ a: 2, b: 1 }])
      await expect(reader.cypher('MATCH () RETURN *')).rejects.toThrow('no variable to return')
      expect((await reader.call('get_schema')).edges).toEqual([
        { label: 'OWNS', properties: { since: 'number' }, connects: [{ from: 'User', to: 'Pet' }] },
      ])
      // AGE keeps its own copy of the graph for paths of any length.
      const reached = () => reader.cypher('MATCH p = (:User)-[*1..2]->() RETURN properties(nodes(p)[1]).name AS name')
      expect(await reached()).toEqual([{ name: AWKWARD }])
      await writer.call('put_entity', { key: 'pet', value: { name: 'Rex' } })
      expect(await reached()).toEqual([{ name: 'Rex' }])
      await writer.call('delete_entity', { key: 'pet' })
      expect(await reached()).toEqual([])
      expect((await reader.call('get_stats')).edge_count).toBe(0)
    })

    test('a repeated query follows its values, and changes of the schema', async () => {
      await writer.sql('CREATE TABLE shape AS SELECT 1 AS a')
      if (hasGraph) await writer.cypher('UNWIND range(1, 8) AS n CREATE (:Hop {n: n})-[:TO {n: n}]->(:Hop {n: -n})')
      for (let n = 1; n <= 8; n++) {
        await expect(reader.sql('SELECT 1 / $1::int', [0])).rejects.toThrow('division by zero')
        expect(await reader.sql('SELECT * FROM shape WHERE a = $1', [n % 2])).toEqual(n % 2 ? [{ a: 1 }] : [])
        for (const pattern of hasGraph ? ['(:Hop {n: $n})-[*1..2]->(b)', '(:Hop)-[*1..2 {n: $n}]->(b)'] : [])
          expect(await reader.cypher(`MATCH ${pattern} RETURN b.n`, { n })).toEqual([{ 'b.n': -n }])
      }
      await writer.sql('ALTER TABLE shape ADD b int')
      expect(await reader.sql('SELECT * FROM shape WHERE a = $1', [1])).toEqual([{ a: 1, b: null }])
      // More texts than there are prepared statements.
      const numbers = Array.from({ length: hasGraph ? 270 : 3 }, (_, n) => [n, n]).flat()
      for (const n of numbers) expect(await reader.sql(`VALUES (${n})`)).toEqual([{ column1: n }])
      if (hasGraph) await writer.cypher('MATCH (h:Hop) DETACH DELETE h')
    })

    test.runIf(hasGraph)('a second process cannot open the directory', async () => {
      await expect(start({ ...NETWORK, ...storage })).rejects.toThrow('Another process has')
    })

    test.runIf(!hasGraph)(
      'Cypher says that it needs AGE, and a privileged login is never lent to readers',
      async () => {
        await expect(reader.cypher('MATCH (u) RETURN u')).rejects.toThrow('needs the Apache AGE extension')
        for (const reader_database_url of [undefined, storage.reader_database_url?.replace('reader', 'everything')])
          await expect(start({ ...NETWORK, ...storage, reader_database_url })).rejects.toThrow(
            'Set reader_database_url',
          )
      },
    )

    test.runIf(!hasGraph)('a config narrows what is served, and JWTs, roles and rate limits guard it', async () => {
      const { publicKey, privateKey } = await generateKeyPair('ES256')
      const keys = JSON.stringify({ keys: [await exportJWK(publicKey)] })
      const issuing = createServer((_, response) => response.end(keys)).listen(0, '127.0.0.1')
      onTestFinished(() => void issuing.close())
      await once(issuing, 'listening')
      const issuer = `http://127.0.0.1:${(issuing.address() as any).port}`
      const token = (sub: string, groups: string[]) =>
        new SignJWT({ sub, groups, iss: issuer, aud: 'db' })
          .setProtectedHeader({ alg: 'ES256' })
          .setExpirationTime('1h')
          .sign(privateKey)
      const { url } = await start({
        ...NETWORK,
        ...storage,
        mcp_transport: 'sse',
        mcp_tools: ['query', 'put_entity'],
        mcp_enable_schema_context: false,
        mcp_enable_stats_context: false,
        read_only: true,
        calls_per_minute: 10,
        jwt: { issuer, audience: 'db', jwks: issuer, roles_claim: 'groups' },
      })
      const { client, sql } = await clientOf(url, await token('ann', ['writer']), { transport: 'sse' })
      expect((await client.listTools()).map(({ name }) => name)).toEqual(['query'])
      expect((await client.listResources()).map(({ uri }) => uri)).toEqual([
        'metadata://database',
        'examples://queries',
      ])
      expect(
        JSON.stringify([await client.getPrompt('analyze_data'), await client.readResource('examples://queries')]),
      ).not.toContain('notes')
      await expect(sql('DELETE FROM notes')).rejects.toThrow('read-only')
      const statusFor = async (key: string) =>
        (await post(url.replace(/sse$/, 'mcp'), key, { name: 'query', arguments: { query: 'SELECT 1' } })).status
      expect([await statusFor(''), await statusFor('x'.repeat(20)), await statusFor(await token('bo', []))]).toEqual([
        401, 401, 403,
      ])
      expect(new Set(await Promise.all(Array.from({ length: 30 }, () => statusFor(KEYS.reader))))).toEqual(
        new Set([200, 429]),
      )
    })

    test.runIf(!hasGraph)(
      'a runaway query is stopped, its writes are undone, and the calls behind it are answered',
      async () => {
        await expectRunawaysStopped((await start({ ...NETWORK, ...storage, query_timeout_ms: 1500 })).url)
      },
    )

    // It ends the shared server and takes over its directory, because each start costs seconds.
    test.runIf(hasGraph)(
      'what is stored over stdio and a bare WebSocket survives SIGKILL and runaway queries',
      async () => {
        await Promise.all([writer, reader].map(({ client }) => client.close()))
        expect(await server.kill('SIGTERM')).toEqual([0, null])
        async function overStdio() {
          const transport = new StdioClientTransport({
            command: process.execPath,
            args: [...START, configFile(storage)],
            stderr: 'ignore',
          })
          const client = new Client({ name: 'test', version: '1' })
          await client.connect(transport, { timeout: 100_000 })
          onTestFinished(() => client.close())
          const kill = () => process.kill(transport.pid!, 'SIGKILL')
          return { kill, ...caller((name, args) => client.callTool({ name, arguments: args })) }
        }
        const first = await overStdio()
        await first.sql("DELETE FROM entities WHERE label = 'User'")
        await storeUsers(first)
        await expectUsers(first)
        first.kill()

        const second = await start({ ...NETWORK, ...storage, mcp_transport: 'websocket', query_timeout_ms: 1500 })
        const socket = await bareSocket(second.url, KEYS.writer)
        await expectUsers(socket)
        await expectRunawaysStopped(second.url.replace('ws', 'http'))
        await socket.sql("DELETE FROM entities WHERE label = 'User'")
        await storeUsers(socket)
        await expectUsers(socket)
        // The kill comes while other writes are under way.
        const { call } = plainCaller(second.url.replace('ws', 'http'), KEYS.writer)
        const acknowledged: string[] = []
        const keys = Array.from({ length: 40 }, (_, n) => `k${n}`)
        await Promise.allSettled(
          keys.map((key) =>
            call('put_entity', { key, value: {} }).then(() => acknowledged.push(key) === 15 && second.kill()),
          ),
        )
        expect(acknowledged.length).toBeGreaterThanOrEqual(15)

        const third = await overStdio()
        await expectUsers(third)
        expect((await third.sql('SELECT key FROM entities')).map(({ key }: any) => key)).toEqual(
          expect.arrayContaining(acknowledged),
        )
      },
    )
  })
}
