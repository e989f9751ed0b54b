import { type BuildOptions, build } from 'esbuild'

/** Bundles a file and the built packages that it imports into one ES module. Importing a Node built-in fails. */
export async function bundle(entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    format: 'esm',
    platform: 'browser',
    // The workspace's own tsconfig.json would lead to the sources.
    tsconfigRaw: {},
    logLevel: 'silent',
    ...options,
    write: false,
  })
  return outputFiles[0]!.text
}
