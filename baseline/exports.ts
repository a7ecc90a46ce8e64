import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { sorted } from './names.ts';

const pathOf = (relative: string): string => fileURLToPath(new URL(`../${relative}`, import.meta.url));

/**
 * Each export of the package, with its type taken apart: a line for every property, parameter, result and member of a
 * union. So a type that only gains some keeps all its lines. A library's type, or another export, is only named.
 */
export function listExports(): string[] {
  const { exports } = JSON.parse(readFileSync(pathOf('package.json'), 'utf8')) as {
    exports: Record<string, { types?: string }>;
  };
  const entries = Object.entries(exports).flatMap(([subpath, { types }]) =>
    types ? [{ subpath, file: pathOf(types.replace(/^\.\/dist\/(.*)\.d\.ts$/, '$1.ts')) }] : [],
  );
  const { config } = ts.readConfigFile(pathOf('tsconfig.json'), ts.sys.readFile) as {
    config: { compilerOptions: unknown };
  };
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, pathOf(''));
  const program = ts.createProgram(
    entries.map(({ file }) => file),
    options,
  );
  const checker = program.getTypeChecker();

  const roots = entries.flatMap(({ subpath, file }) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)!)!).flatMap((exported) => {
      const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
      const { name } = exported;
      return [
        ...(symbol.flags & ts.SymbolFlags.Type
          ? [{ name, path: `${subpath} type ${name}`, type: checker.getDeclaredTypeOfSymbol(symbol) }]
          : []),
        ...(symbol.flags & ts.SymbolFlags.Value
          ? [{ name: `typeof ${name}`, path: `${subpath} ${name}`, type: checker.getTypeOfSymbol(symbol) }]
          : []),
      ];
    }),
  );
  const names = new Map(roots.flatMap(({ name, type }) => (type.isUnion() || isObject(type) ? [[type, name]] : [])));
  const isOurs = (symbol: ts.Symbol): boolean =>
    symbol.declarations?.some((node) => !node.getSourceFile().fileName.includes('/node_modules/')) ?? false;

  /** `within` are the types that are being taken apart, of which a recursive one would meet itself. */
  function describe(path: string, type: ts.Type, within: ts.Type[]): string[] {
    const inner = (step: string, part: ts.Type): string[] => describe(path + step, part, [...within, type]);
    if (within.length > 0 && names.has(type)) return [`${path}: ${names.get(type)}`];
    if (within.includes(type)) return [`${path}: itself`];
    if (type.isUnion()) {
      const present = checker.getNonNullableType(type);
      const absent = type.types.filter(({ flags }) => flags & (ts.TypeFlags.Null | ts.TypeFlags.Undefined));
      const members = absent.length > 0 && names.has(present) ? [present, ...absent] : type.types;
      return members.flatMap((member) => inner('', member));
    }
    if (!isObject(type)) return [`${path}: ${checker.typeToString(type)}`];

    const symbol = type.getSymbol();
    if (symbol && !isOurs(symbol) && !symbol.name.startsWith('__')) {
      // Only the standard library's containers are opened: the others' parameters are their makers' to change.
      const standard = symbol.declarations?.some((node) => program.isSourceFileDefaultLibrary(node.getSourceFile()));
      const [held] = standard && 'target' in type ? checker.getTypeArguments(type as ts.TypeReference) : [];
      return held ? inner(`<${symbol.name}>`, held) : [`${path}: ${symbol.name}`];
    }
    const lines = [
      ...[...type.getCallSignatures(), ...type.getConstructSignatures()].flatMap((signature) => [
        ...signature.parameters.flatMap((parameter, index) =>
          inner(`(${index + 1})`, checker.getTypeOfSymbol(parameter)),
        ),
        ...inner('()', signature.getReturnType()),
      ]),
      ...checker
        .getPropertiesOfType(type)
        .filter((property) => isOurs(property) && !property.name.startsWith('#'))
        .flatMap((property) =>
          inner(`.${property.name.replace(/^__@(\w+)@\d+$/, '[$1]')}`, checker.getTypeOfSymbol(property)),
        ),
      ...checker.getIndexInfosOfType(type).flatMap((info) => inner('[]', info.type)),
    ];
    return lines.length > 0 ? lines : [`${path}: object`];
  }

  return sorted([...Object.keys(exports), ...roots.flatMap(({ path, type }) => describe(path, type, []))]);
}

function isObject(type: ts.Type): boolean {
  return type.isIntersection() ? type.types.every(isObject) : (type.flags & ts.TypeFlags.Object) !== 0;
}
