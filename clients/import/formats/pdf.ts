import { getDocumentProxy } from 'unpdf';
import { dateIfAny, dateInName, documents } from '../documents.ts';
import { BadFile, fieldsOf, label, skipped, type Entry } from '../entry.ts';
import { nameParts, wholeFile } from '../files.ts';
import type { Reading } from '../reading.ts';
import { linesOf, markdownPages, type Line } from './pdf-layout.ts';

const MOST_PAGES = 10_000;
const PDF_TIME = /^(?:D:)?(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(\d\d)(?:Z.*|([+-]\d\d)'?(\d\d)?'?)?$/;

/** A document for each page, so that evidence leads to the page that it is on. */
export async function* read(reading: Reading): AsyncGenerator<Entry> {
  const { base, stem } = nameParts(reading.file.name);
  const { pages, info } = await open(await wholeFile(reading.file));
  const texts = markdownPages(pages);
  if (texts.every((text) => text === ''))
    throw new BadFile('it has no text, so it is probably a scan: run OCR on it first');

  const title =
    label(/^# (.+)/.exec(texts[0] ?? '')?.[1]) ?? label(String(info.Title ?? '').replace(/^untitled$/i, ''));
  const written = String(info.CreationDate ?? '').replace(PDF_TIME, '$1-$2-$3T$4:$5:$6$7$8');
  const byName = dateInName(reading);
  const about = { title: title ?? label(stem), at: byName ?? dateIfAny(written, reading) };
  for (const [index, text] of texts.entries()) {
    const page = index + 1;
    if (text === '') yield skipped(`page ${page}`, 'it has no text, so it is blank or a scan');
    yield* documents(`page ${page}`, text, {
      ...about,
      metadata: { file: base, page },
      externalId: `${byName} ${page}`,
    });
  }
}

async function open(bytes: Uint8Array): Promise<{ pages: Line[][]; info: Record<string, unknown> }> {
  const pdf = await getDocumentProxy(bytes, { verbosity: 0 }).catch((cause: Error) => {
    const locked = cause.name === 'PasswordException';
    throw new BadFile(locked ? 'it has a password: save a copy without' : 'it is not a whole PDF file', { cause });
  });
  try {
    if (pdf.numPages > MOST_PAGES) throw new BadFile(`it has over ${MOST_PAGES} pages, the limit for one document`);
    const pages: Line[][] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const { items } = await page.getTextContent();
      pages.push(linesOf(items.flatMap((item) => ('str' in item ? item : []))));
      page.cleanup();
    }
    return { pages, info: fieldsOf((await pdf.getMetadata()).info) };
  } finally {
    await pdf.loadingTask.destroy();
  }
}
