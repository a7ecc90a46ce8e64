/** Which files of a folder or a zip are read, and in what order. */
import { BadFile } from './entry.ts';
import { isHidden, nameParts, type InputFile } from './files.ts';

/** What a person names: a file, or a folder with all the files under it. */
export type Given = InputFile | { name: string; files: InputFile[] };

export interface Listed {
  file: InputFile;
  /** Why it is not read. */
  unwanted?: string;
  /** Why it could not be unpacked. */
  broken?: string;
}

const MOST_UNPACKED = 1_000_000_000;
const MOST_GROWTH = 100;
const MOST_NESTED = 3;

/**
 * Exports keep the account's details, settings and media beside what was said. `mark` finds an export's own folder
 * from the name of one of its files, and `wanted` matches the names in that folder that are read.
 */
const EXPORTS = [
  // OpenAI's privacy portal.
  { mark: /^(|.*\/)User Online Activity\/Conversations_/i, wanted: /^User Online Activity\/Conversations_/i },
  // Claude, in parts.
  {
    mark: /^(|.*\/)conversations-\d+(\.zip$|(\.zip)?\/)/i,
    wanted: /^(conversations|memories|projects)(-\d+)?(\.json$|\.zip$|(\.zip)?\/)/i,
  },
  // ChatGPT, and Claude in one zip.
  {
    mark: /^(|.*\/)conversations(-\d+)?\.json$/i,
    wanted: /^((conversations|memories|projects)(-\d+)?|(memories|projects)\/[^/]+)\.json$/i,
  },
  // Slack.
  { mark: /^(|.*\/)(channels|integration_logs)\.json$/, wanted: /\/\d{4}-\d\d-\d\d\.json$/, confirmed: true },
  // Telegram.
  {
    mark: /^(|.*\/)(ChatExport|DataExport)_[^/]*\/result\.json$/,
    wanted: /^(?!(Chat|Data)Export_)|^[^/]+\/result\.json$/,
  },
];

export async function list(given: Given): Promise<Listed[]> {
  if ('files' in given) return sort(await unpackAll(given.files, null, 0));
  return sort(isZip(given) ? await unpack(given, '', null, 0) : [{ file: given }]);
}

function isZip(file: InputFile): boolean {
  return nameParts(file.name).ending === '.zip';
}

/** How much more an outermost zip, with the zips in it, may unpack to. */
type Allowance = { left: number };

class TooMuch extends BadFile {}

async function unpack(zip: InputFile, prefix: string, outer: Allowance | null, depth: number): Promise<Listed[]> {
  const allowance = outer ?? { left: Math.max(MOST_UNPACKED, zip.size * MOST_GROWTH) };
  try {
    if (depth >= MOST_NESTED) throw new TooMuch(`it holds zips in zips more than ${MOST_NESTED} deep`);
    const files = await zip.unzip().catch((cause: Error) => {
      throw new BadFile(`it is not a whole zip file (${cause.message})`, { cause });
    });
    // Even an empty file takes memory and time.
    allowance.left -= files.reduce((sum, file) => sum + Math.max(file.size, 4096), 0);
    if (allowance.left < 0) {
      const limit = `${MOST_UNPACKED / 1e9} GB and over ${MOST_GROWTH} times its size`;
      throw new TooMuch(`it unpacks to over ${limit}: if you trust it, unpack it and import the folder`);
    }
    const shown = files.filter(({ name }) => !isHidden(name)).map((file) => ({ ...file, name: prefix + file.name }));
    return await unpackAll(shown, allowance, depth + 1);
  } catch (error) {
    if (!(error instanceof BadFile) || (outer && error instanceof TooMuch)) throw error;
    return [{ file: zip, broken: error.message }];
  }
}

async function unpackAll(files: InputFile[], allowance: Allowance | null, depth: number): Promise<Listed[]> {
  const isWanted = wantedAmong(files.map(({ name }) => name));
  const listed: Listed[][] = [];
  for (const file of files) {
    if (!isWanted(file.name)) listed.push([{ file, unwanted: "it is not among the export's conversations" }]);
    else listed.push(isZip(file) ? await unpack(file, `${file.name}/`, allowance, depth) : [{ file }]);
  }
  return listed.flat();
}

function wantedAmong(names: string[]): (name: string) => boolean {
  const found = EXPORTS.flatMap(({ mark, wanted, confirmed }) => {
    const folders = new Set(names.flatMap((name) => mark.exec(name)?.[1] ?? []));
    return [...folders]
      .filter((folder) => !confirmed || names.some((name) => name.startsWith(folder) && wanted.test(name)))
      .map((folder) => ({ folder, wanted }));
  });
  // An export may lie in another's folder, and then the inner one decides.
  found.sort((a, b) => b.folder.length - a.folder.length);
  return (name) => {
    const within = found.filter(({ folder }) => name.startsWith(folder));
    const nearest = within.filter(({ folder }) => folder === within[0]?.folder);
    return nearest.length === 0 || nearest.some(({ folder, wanted }) => wanted.test(name.slice(folder.length)));
  };
}

/** By name, except that Messenger numbers a chat's files from the newest. */
function sort(listed: Listed[]): Listed[] {
  const keyOf = ({ file }: Listed): string =>
    file.name.replace(/(?<=(^|\/)message_)\d{1,6}(?=\.json$)/, (number) => String(2e6 - Number(number)));
  const keyed = listed.map((each) => ({ each, key: keyOf(each) }));
  return keyed.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ each }) => each);
}
