// `npm run codegen`: makes the server's, the clients' and the console's types. With `--check`, it only compares them.
// It calls GraphQL Code Generator's core, since its command line needs Node 22 and brings some two hundred packages.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { codegen } from '@graphql-codegen/core';
import { buildSchema, lexicographicSortSchema, parse, printSchema, Source } from 'graphql';
import { parse as parseYaml } from 'yaml';
import { root } from './ready.js';

const read = (path) => readFileSync(join(root, path), 'utf8');

/** Every `.graphql` file under a folder. */
function filesIn(folder) {
  const paths = readdirSync(join(root, folder), { recursive: true }).filter((path) => extname(path) === '.graphql');
  return paths.sort().map((path) => join(folder, path));
}

/** A plugin of our own is named by its path from here. */
const moduleOf = (plugin) => (plugin.startsWith('.') ? plugin : `@graphql-codegen/${plugin}`);

const schemaAst = lexicographicSortSchema(buildSchema(filesIn('schema').map(read).join('\n')));
const schema = parse(printSchema(schemaAst));
const { config: shared, generates } = parseYaml(read('codegen.yml'));

for (const [filename, { documents, plugins, config }] of Object.entries(generates)) {
  const loaded = await Promise.all(plugins.map(async (name) => [name, await import(moduleOf(name))]));
  const text = await codegen({
    filename,
    schema,
    schemaAst,
    documents: (documents ? filesIn(documents) : []).map((location) => ({
      location,
      document: parse(new Source(read(location), location)),
    })),
    config: { ...shared, ...config },
    plugins: plugins.map((name) => ({ [name]: {} })),
    pluginMap: Object.fromEntries(loaded),
  });
  if (!process.argv.includes('--check')) writeFileSync(join(root, filename), text);
  else if (read(filename) !== text) {
    console.error(`${filename} is out of date. Run \`npm run codegen\`.`);
    process.exitCode = 1;
  }
}
