// An ESLint rule: no file may lead back to itself through its imports, those of types included.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import ts from 'typescript';

const imported = new Map();

function importsOf(file) {
  if (!imported.has(file)) {
    const { importedFiles } = ts.preProcessFile(existsSync(file) ? readFileSync(file, 'utf8') : '');
    const own = importedFiles.filter(({ fileName }) => /^\..*\.ts$/.test(fileName));
    imported.set(
      file,
      own.map(({ fileName }) => resolve(dirname(file), fileName)),
    );
  }
  return imported.get(file);
}

/** The files from `from` to `to`, or null. */
function route(from, to, seen) {
  if (from === to) return [to];
  if (seen.has(from)) return null;
  seen.add(from);
  for (const next of importsOf(from)) {
    const rest = route(next, to, seen);
    if (rest) return [from, ...rest];
  }
  return null;
}

export const noCircle = {
  create({ filename, cwd, report }) {
    const seen = new Set();
    function check({ source }) {
      const circle = source?.value.startsWith('.') && route(resolve(dirname(filename), source.value), filename, seen);
      if (circle)
        report({ node: source, message: `Import circle: ${circle.map((file) => relative(cwd, file)).join(' → ')}` });
    }
    return { ImportDeclaration: check, ExportNamedDeclaration: check, ExportAllDeclaration: check };
  },
};
