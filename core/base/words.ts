/** Evens out how words are written, for every part of the product that compares them. Keys and terms made so are stored. */

const UNACCENTED: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i', ς: 'σ' };

/** One form for letter case, Unicode form, apostrophes, hyphens, spacing and invisible characters. */
export function evenOut(text: string): string {
  return text
    .replace(/[‘’ʼ´`]/g, "'")
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\u00ad\u200b\u2060\ufeff]/g, '')
    .replace(/[‐‑–]/g, '-')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Evened out and without accents, which people leave off when they search. */
export function unaccented(text: string): string {
  return evenOut(text)
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]|\p{Cf}/gu, '')
    .replace(/[ßæœøłđıς]/g, (letter) => UNACCENTED[letter]!)
    .normalize('NFC');
}
