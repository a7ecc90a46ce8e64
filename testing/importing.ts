/** Files to import, and what the importer reads from them, without a server. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import yazl from 'yazl';
import { importPath } from '../clients/import/index.ts';
import { scratchFolders } from './scratch.ts';

/** Text and bytes as they are, and anything else as JSON. */
function bytesOf(content) {
  return Buffer.isBuffer(content)
    ? content
    : Buffer.from(typeof content === 'string' ? content : JSON.stringify(content));
}

export function importing() {
  const folder = scratchFolders();

  async function readFolder(files, options = {}, within = '') {
    const root = folder();
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(root, name)), { recursive: true });
      writeFileSync(join(root, name), bytesOf(content));
    }
    const [records, skips] = [[], []];
    const totals = await importPath(join(root, within), {
      ...options,
      onRecord: ({ type, conversation, owner, input }) => records.push({ type, conversation, owner, ...input }),
      onSkip: (skip) => void skips.push(skip),
    });
    return { ...totals, records, skips, texts: records.map(({ text }) => text) };
  }

  return { readFolder, read: (name, content, options) => readFolder({ [name]: content }, options, name) };
}

export function zipOf(files) {
  const zip = new yazl.ZipFile();
  for (const [name, content] of Object.entries(files)) zip.addBuffer(bytesOf(content), name);
  zip.end();
  return buffer(zip.outputStream);
}

export function docxOf(body, otherParts = {}) {
  const namespace = 'http://schemas.openxmlformats.org/wordprocessingml/2006/main';
  return zipOf({
    'word/document.xml': `<w:document xmlns:w="${namespace}"><w:body>${body}</w:body></w:document>`,
    ...otherParts,
  });
}

/** Each page is a list of `[x, y, size, text]`. */
export function pdfOf(pages) {
  const font = '<< /Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> >>';
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, page) => `${3 + page * 2} 0 R`).join(' ')}] >>`,
    ...pages.flatMap((runs, page) => {
      const drawn = runs.map(([x, y, size, text]) => `BT /F ${size} Tf ${x} ${y} Td (${text}) Tj ET`).join('\n');
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Resources ${font} /Contents ${4 + page * 2} 0 R >>`,
        `<< /Length ${drawn.length} >>\nstream\n${drawn}\nendstream`,
      ];
    }),
  ];
  const body = objects.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`).join('');
  return Buffer.from(`%PDF-1.4\n${body}trailer\n<< /Root 1 0 R >>\n%%EOF`);
}
