// `npm run codegen`: makes the server's, the clients' and the console's types, and the manual's reference pages. With
// `--check`, it only compares them.
// It calls GraphQL Code Generator's core, since its command line needs Node 22 and brings some two hundred packages.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { codegen } from '@graphql-codegen/core';
import { buildSchema, lexicographicSortSchema, parse, printSchema, Source } from 'graphql';
import { parse as parseYaml } from 'yaml';
import { root } from './ready.js';
import './strip-types.js';

const read = (path) => readFileSync(join(root, path), 'utf8');

/** Every `.graphql` file under a folder. */
function filesIn(folder) {
  const paths = readdirSync(join(root, folder), { recursive: true }).filter((path) => extname(path) === '.graphql');
  return paths.sort().map((path) => join(folder, path));
}

function emit(filename, text) {
  if (!process.argv.includes('--check')) writeFileSync(join(root, filename), text);
  else if (read(filename) !== text) {
    console.error(`${filename} is out of date. Run \`npm run codegen\`.`);
    process.exitCode = 1;
  }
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
  emit(filename, text);
}

// Only now, since it loads the commands, which import what was written above.
const { referencePages } = await import('./reference.ts');
const pages = await referencePages(filesIn('schema').map((path) => new Source(read(path), basename(path))));
for (const [filename, text] of Object.entries(pages)) emit(filename, text);
