// What the server keeps in the database: `ferrule.entities`, as a table or, with AGE, as a view of the graph.
import type { Run } from './engine.ts'
import { GRAPH } from './statements.ts'

const FORMAT = 'ferrule-database 1'

const TABLE = [
  `CREATE TABLE ferrule.entities (
     id bigint GENERATED ALWAYS AS IDENTITY, key text PRIMARY KEY, label text NOT NULL, value jsonb NOT NULL)`,
]

/** An index serves the view only if it repeats these expressions. */
const KEY = `(properties ->> '_key'::text)`
export const VALUE = `(properties::jsonb - '_key')`

const LABELS = `ag_label l JOIN ag_graph g ON g.graphid = l.graph AND g.name = '${GRAPH}'`

// Cypher fires no triggers, so a copy of the vertices could not be kept true.
const VIEW = [
  `SELECT create_graph('${GRAPH}') WHERE NOT EXISTS (SELECT FROM ag_graph WHERE name = '${GRAPH}')`,
  `CREATE VIEW ferrule.entities AS
     SELECT v.id::text::bigint AS id, ${KEY} AS key, l.name::text AS label, ${VALUE} AS value
     FROM ${GRAPH}._ag_label_vertex v JOIN ag_label l ON l.relation = v.tableoid`,
  `CREATE UNIQUE INDEX ferrule_key ON ${GRAPH}._ag_label_vertex (${KEY})`,
  // The view reads every label's table, and those do not inherit their parent's indexes.
  `CREATE FUNCTION ferrule.copy_indexes() RETURNS void LANGUAGE plpgsql AS $$
   DECLARE ddl text;
   BEGIN
     FOR ddl IN
       SELECT format('CREATE %s INDEX %I ON %s %s', CASE WHEN x.indisunique THEN 'UNIQUE' END, i.relname || '_' || l.id,
                     l.relation, substring(pg_get_indexdef(i.oid) FROM ' USING .*'))
       FROM ${LABELS}, pg_index x JOIN pg_class i ON i.oid = x.indexrelid
       WHERE x.indrelid = '${GRAPH}._ag_label_vertex'::regclass AND i.relname LIKE 'ferrule%' AND l.kind = 'v'
         AND l.relation <> x.indrelid AND to_regclass(format('${GRAPH}.%I', i.relname || '_' || l.id)) IS NULL
     LOOP EXECUTE ddl; END LOOP;
   END $$`,
  `CREATE FUNCTION ferrule.write_entity() RETURNS trigger LANGUAGE plpgsql AS $$
   DECLARE
     vertex graphid := OLD.id::agtype::graphid;
     content agtype := agtype_in((NEW.value || jsonb_strip_nulls(jsonb_build_object('_key', NEW.key)))::text::cstring);
   BEGIN
     IF TG_OP = 'DELETE' THEN
       DELETE FROM ${GRAPH}._ag_label_edge WHERE start_id = vertex OR end_id = vertex;
       DELETE FROM ${GRAPH}._ag_label_vertex WHERE id = vertex;
       RETURN OLD;
     END IF;
     IF jsonb_typeof(NEW.value) IS DISTINCT FROM 'object' THEN RAISE 'An entity''s value must be a JSON object'; END IF;
     IF NEW.key IS DISTINCT FROM OLD.key AND EXISTS (SELECT FROM ferrule.entities WHERE key = NEW.key) THEN
       RAISE unique_violation USING MESSAGE = format('The key %L is taken', NEW.key);
     END IF;
     IF TG_OP = 'UPDATE' THEN
       IF NEW.label <> OLD.label THEN RAISE 'An entity''s label cannot change'; END IF;
       UPDATE ${GRAPH}._ag_label_vertex SET properties = content WHERE id = vertex;
       RETURN NEW;
     END IF;
     IF NOT EXISTS (SELECT FROM ${LABELS} WHERE l.name = NEW.label AND l.kind = 'v') THEN
       PERFORM create_vlabel('${GRAPH}', NEW.label::cstring);
       PERFORM ferrule.copy_indexes();
     END IF;
     EXECUTE format('INSERT INTO ${GRAPH}.%I (properties) VALUES ($1) RETURNING id::text', NEW.label)
       INTO NEW.id USING content;
     RETURN NEW;
   END $$`,
  `CREATE TRIGGER write_entity INSTEAD OF INSERT OR UPDATE OR DELETE ON ferrule.entities
     FOR EACH ROW EXECUTE FUNCTION ferrule.write_entity()`,
  'SELECT ferrule.copy_indexes()',
]

/** Keeps servers that share a database from setting it up, or storing one key, at the same time. */
export const TAKE_TURN = { text: `SELECT pg_advisory_xact_lock(hashtext('ferrule.entities'))` }

const STATE = `SELECT to_regtype('ag_catalog.agtype')::oid, obj_description(to_regnamespace('ferrule'), 'pg_namespace')`

/** Creates the layout if it is missing, unless `readOnly`. Gives the oid of agtype, if AGE is installed. */
export async function prepare(run: Run, readOnly: boolean): Promise<number | undefined> {
  if (!readOnly) await run(TAKE_TURN)
  const [agtype, found] = (await run({ text: STATE })).rows[0] ?? []
  const wanted = `${FORMAT}, ${agtype ? 'graph' : 'table'}`
  if (found && found !== wanted)
    throw new Error(
      `The schema "ferrule" is marked "${found}", and this server needs "${wanted}". Rename that schema, start again, and copy its entities over`,
    )
  if (!found && !readOnly) {
    const marking = `COMMENT ON SCHEMA ferrule IS '${wanted}'`
    for (const text of ['CREATE SCHEMA ferrule', marking, ...(agtype ? VIEW : TABLE)]) await run({ text })
  }
  return agtype ? Number(agtype) : undefined
}
