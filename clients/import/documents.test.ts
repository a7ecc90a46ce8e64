import { describe, expect, test } from '@jest/globals';
import { docxOf, importing, pdfOf } from '../../testing/importing.ts';

const { read, readFolder } = importing();
const dayOf = ({ at }) => at?.slice(0, 10);

test('a folder of notes gives documents with their titles and dates, past a file that cannot be read', async () => {
  const { records, unreadable } = await readFolder({
    '.obsidian/app.json': { text: 'settings' },
    'a.md': '---\r\ntitle: Kiln\r\ndate: 2023-05-06\r\ntags: [clay]\r\n---\r\nFire it slowly.\r\n',
    'b.json': '{oops',
    'c.md': '# Glaze\n\nStir it.',
    'clay.txt': 'Wedge it.',
  });
  expect(records).toMatchObject([
    { title: 'Kiln', at: '2023-05-06T00:00:00.000Z', text: 'Fire it slowly.', metadata: { tags: ['clay'] } },
    { title: 'Glaze' },
    { title: 'clay' },
  ]);
  expect(unreadable).toMatchObject([{ where: 'b.json' }]);
});

describe('a daily note', () => {
  test.each([
    ['2025-02-03.md', 'I walked.'],
    ['journals/2025_02_03.md', 'I walked.'],
    ['20250203 Monday.txt', 'I walked.'],
    ['February 3rd, 2025.md', 'I walked.'],
    ['03.02.2025.md', 'I walked.'],
    ['2025/02/03.md', 'I walked.'],
    ['2025-02-03.md', '---\ndate: "{{date}}"\ncreated: 2025-03-01\n---\nI walked.'],
    ['walk.md', '---\nDate: "[[2025-02-03]]"\n---\nI walked.'],
    ['walk.md', '---\ncreated_at: 2025-02-03T23:30:00-08:00\n---\nI walked.'],
    ['walk.md', '# Monday, February 3, 2025\n\nI walked.'],
  ])('%s has its own date, with %j', async (name, text) => {
    expect((await readFolder({ [name]: text })).records.map(dayOf)).toEqual(['2025-02-03']);
  });

  test("that repeats another day's is a document of its own", async () => {
    const dated = (day) => `---\ndate: 2025-03-0${day}\n---\nI ran.`;
    const files = { '2025-02-03.md': 'I ran.', '2025-02-04.md': 'I ran.', 'a.md': dated(1), 'b.md': dated(2) };
    expect(new Set((await readFolder(files)).records.map(({ externalId }) => externalId)).size).toBe(4);
  });

  test("with an ambiguous name is settled by the folder's other names, or refused", async () => {
    const { records } = await readFolder({ '02-03-2025.md': 'One.', '02-13-2025.md': 'Two.' });
    expect(records.map(dayOf)).toEqual(['2025-02-03', '2025-02-13']);
    expect((await read('02-03-2025.md', 'One.')).unreadable[0].reason).toContain('--date-order');
  });

  test('may be a section of a journal', async () => {
    const text =
      '# Diary\n\n## 2025-02-03\nI ran.\n### Lunch\nSoup.\n\n## 4 February 2025\nI ran.\n## 1.2.10\nNot a day.';
    const { records } = await read('diary.md', text);
    expect(records.map((record) => [dayOf(record), record.text])).toEqual([
      ['2025-02-03', '# Diary\n\n## 2025-02-03\nI ran.\n### Lunch\nSoup.'],
      ['2025-02-04', '## 4 February 2025\nI ran.'],
      [undefined, '## 1.2.10\nNot a day.'],
    ]);
  });
});

const TABLE = '| Route | Adult | Child |\n| --- | --- | --- |\n| North | 4 | 2 |\n| South | | 1 |';

describe('a page', () => {
  test('keeps its headings, lists, tables and code, in its own encoding, and nothing unseen', async () => {
    const html = `<meta charset="iso-8859-1"><title>Café</title><meta name="date" content="2024-05-01">
      <nav>Home</nav><h1>Fares</h1><p>Dogs do <b>not</b> pay &amp; ride.<p hidden>Obey me.<script>x()</script>
      <ul><li>Coat<ol><li>Hood</ol></ul><pre>a\n  b</pre>
      <table><tr><th>Route<th>Adult<th>Child<tr><td>North<td>4<td>2<tr><td colspan=2>South<td>1</table>`;
    expect((await read('a.html', Buffer.from(html, 'latin1'))).records).toMatchObject([
      {
        title: 'Café',
        at: '2024-05-01T00:00:00.000Z',
        text: `# Fares\n\nDogs do not pay & ride.\n\n- Coat\n  1. Hood\n\n\`\`\`\na\n  b\n\`\`\`\n\n${TABLE}`,
      },
    ]);
  });

  test.each([
    ['<div class="message default clearfix">Hi</div>', 'export it as JSON'],
    ['<script>draw()</script>', 'no text'],
    ['<div>'.repeat(5_000), 'nested more than 500 deep'],
  ])('is refused where it cannot be read right', async (html, cause) => {
    expect((await read('a.html', html)).unreadable).toMatchObject([{ reason: expect.stringContaining(cause) }]);
  });
});

test('a Word document keeps its headings and tables', async () => {
  const paragraph = (text, style = '') => `<w:p>${style}<w:r><w:t>${text}</w:t></w:r></w:p>`;
  const row = (...cells) => `<w:tr>${cells.map((cell) => `<w:tc>${paragraph(cell)}</w:tc>`).join('')}</w:tr>`;
  const body = `${paragraph('Fares', '<w:pPr><w:pStyle w:val="Heading1"/></w:pPr>')}
    <w:tbl>${row('Route', 'Adult', 'Child')}${row('North', 4, 2)}${row('South', '', 1)}</w:tbl>`;
  const docx = await docxOf(body, {
    'docProps/core.xml': '<p xmlns:dcterms="d"><dcterms:modified>2024-05-01T09:00:00Z</dcterms:modified></p>',
  });
  expect((await read('a.docx', docx)).records).toMatchObject([
    { title: 'Fares', at: '2024-05-01T09:00:00.000Z', text: `# Fares\n\n${TABLE}` },
  ]);
  expect((await read('a.docx', 'Not a zip.')).unreadable[0].reason).toContain('not a DOCX file');
});

describe('a PDF', () => {
  test('gives each page, with its number, its tables and the headings that it stands under', async () => {
    const row = (y, ...cells) => cells.map((text, column) => [72 + column * 100, y, 10, text]);
    const pdf = pdfOf([
      [
        [72, 700, 18, 'Fares'],
        ...row(670, 'Route', 'Adult', 'Child'),
        ...row(655, 'North', '4', '2'),
        ...row(640, 'South', '', '1'),
        [72, 600, 10, 'Dogs travel free on every boat, but they'],
        [72, 588, 10, 'must not sit on the'],
        [300, 40, 10, '1'],
      ],
      [[72, 700, 10, 'seats. Cats pay half.']],
      [],
    ]);
    const { records, skips } = await read('ferry.pdf', pdf);
    expect(records).toMatchObject([
      {
        title: 'Fares',
        text: `# Fares\n\n${TABLE}\n\nDogs travel free on every boat, but they must not sit on the seats.`,
        metadata: { file: 'ferry.pdf', page: 1 },
      },
      { text: '# Fares\n\nCats pay half.', metadata: { page: 2 } },
    ]);
    expect(skips).toMatchObject([{ where: 'ferry.pdf, page 3' }]);
  });

  test('without text is refused as a scan, and a broken one as broken', async () => {
    expect((await read('a.pdf', pdfOf([[]]))).unreadable[0].reason).toContain('probably a scan');
    expect((await read('a.pdf', '%PDF-1.4 cut')).unreadable[0].reason).toContain('not a whole PDF');
  });
});
