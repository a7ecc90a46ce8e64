import { DomUtils, parseDocument } from 'htmlparser2';
import { dateIfAny, dateInName, documents } from '../documents.ts';
import { BadFile, label, type Entry } from '../entry.ts';
import { decode, nameParts } from '../files.ts';
import type { Reading } from '../reading.ts';
import { markdownOf } from './html-markdown.ts';

/** A page is held whole, as a tree that is many times its size. */
const MAX_PAGE = 30_000_000;
const PUBLISHED = /^(article:published_time|datePublished|date|dc\.date|dcterms\.(date|created|issued))$/i;

/** The pages in which Telegram, Facebook and ChatGPT export chats. */
const CHAT = /class="message default clearfix|class="[^"]{0,60}\b(_a6-g|uiBoxWhite)\b|var jsonData = \[/;

export async function* read(reading: Reading): AsyncGenerator<Entry> {
  const { file, options } = reading;
  if (file.size > MAX_PAGE) throw new BadFile(`it is over ${MAX_PAGE / 1e6} MB, the limit for one page`);
  let html = '';
  for await (const chunk of decode(file, options.encoding, 1024)) html += chunk;
  if (CHAT.test(html)) {
    throw new BadFile('it is a chat saved as a page, whose speakers and dates would be lost: export it as JSON');
  }

  const page = parseDocument(html);
  const text = markdownOf(page);
  if (text === '') throw new BadFile('it has no text: if scripts draw the page, print it to PDF');
  const head = DomUtils.findAll(({ name }) => name === 'title' || name === 'meta', page.children);
  const title = head.find(({ name }) => name === 'title');
  const published = head.find(({ attribs }) =>
    PUBLISHED.test(attribs.property ?? attribs.name ?? attribs.itemprop ?? ''),
  );
  const byName = dateInName(reading);
  yield* documents('', text, {
    title:
      label(title && DomUtils.textContent(title)) ?? label(/^# (.+)/m.exec(text)?.[1] ?? nameParts(file.name).stem),
    at: dateIfAny(published?.attribs.content, reading) ?? byName,
    externalId: byName,
  });
}
