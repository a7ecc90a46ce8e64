import { DomUtils, parseDocument } from 'htmlparser2';
import mammoth from 'mammoth';
import { dateIfAny, dateInName, documents } from '../documents.ts';
import { BadFile, label, type Entry } from '../entry.ts';
import { nameParts, wholeFile } from '../files.ts';
import type { Reading } from '../reading.ts';
import { markdownOf } from './html-markdown.ts';

/** Its XML is held whole, as a tree that is many times its size. This is some thousands of pages. */
const MAX_XML = 30_000_000;

export async function* read(reading: Reading): AsyncGenerator<Entry> {
  const { file } = reading;
  const bytes = await wholeFile(file);
  const parts = await file.unzip().catch((cause: Error) => {
    throw new BadFile('it is not a DOCX file, or it has a password: save it again as one without', { cause });
  });
  const xml = parts.filter(({ name }) => !name.includes('/media/') && !/\/(embeddings|fonts)\//.test(name));
  if (xml.reduce((sum, { size }) => sum + size, 0) > MAX_XML) {
    throw new BadFile(`its text unpacks to over ${MAX_XML / 1e6} MB, the limit for one document`);
  }
  let properties = '';
  for (const part of xml) {
    // Reading each part proves that it is no larger than it says.
    const content = await wholeFile(part);
    if (part.name === 'docProps/core.xml') properties = new TextDecoder().decode(content);
  }

  // The library reads the first key in Node, and the second in a browser.
  const input = { buffer: bytes, arrayBuffer: bytes.buffer };
  const { value } = await mammoth.convertToHtml(input, {
    styleMap: ["p[style-name='Title'] => h1:fresh", "p[style-name^='List Bullet'] => ul > li:fresh"],
    includeEmbeddedStyleMap: false,
    convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
  });
  const text = markdownOf(parseDocument(value.replaceAll('>↑</a>', '></a>')));
  if (text === '') throw new BadFile('it has no text: if it holds scans, run OCR on them first');

  const { children } = parseDocument(properties, { xmlMode: true });
  const property = (name: string): string => DomUtils.textContent(DomUtils.getElementsByTagName(name, children));
  const byName = dateInName(reading);
  yield* documents('', text, {
    title: label(/^# (.+)/.exec(text)?.[1]) ?? label(property('dc:title')) ?? label(nameParts(file.name).stem),
    // A document's time of creation is often its template's.
    at: byName ?? dateIfAny(property('dcterms:modified') || property('dcterms:created'), reading),
    externalId: byName,
  });
}
