import type { Category, Finding } from '../../base/categories.ts';
import { fold } from './fold.ts';

const EMAIL =
  /(?<![\w.+-]|:\/\/\S{0,200}|\])(?!git@)[\w.+-]{1,64}(?:@| ?[[(]at[\])] ?)(?:[a-z\d-]{1,63}(?:\.| ?[[(]dot[\])] ?)){1,5}[a-z]{2,24}\b/gi;

const CALL = String.raw`(?:phone|mobile|\bcell|\btel|\bcall|\btext|\bring|whatsapp|\bfax|(?:my|his|her|our|new|'s) number|reach me|telefon|movil|celular|portable|handy|nummer|numero|电话|手机|電話|携帯|전화|${fold('телефон|номер').text})`;
const PHONES = [
  String.raw`\+\d{1,3}[ .-]?(?:\(\d{1,4}\)[ .-]?)?\d(?:[ .-]?\d){5,12}`,
  String.raw`(?<!(?:order|invoice|ticket|tracking|serial)\D{0,16})(?:1[ .-])?(?:\([2-9]\d\d\) ?|[2-9]\d\d[.-])\d{3}[.-]\d{4}`,
  String.raw`0[1-9]\d{1,3} \d{3,4} ?\d{3,4}|0[1-9](?:[ .]\d\d){4}|0[1-9]\d{0,2}-\d{3,4}-\d{4}`,
  String.raw`(?=[\d(])(?<=${CALL}[^\d\n.]{0,20}\.? ?)(?!\d{4}-\d\d-\d\d|\d\d?\.\d\d?\.\d{4})\(?\d(?:[ .)-]{0,2}\d){6,12}`,
];
const PHONE = new RegExp(String.raw`(?=[\d(+])(?<![\w+-]|\d[.,])(?:${PHONES.join('|')})(?!\w|[.-]\d)`, 'gi');

const STREET =
  'Street|St|Road|Rd|Avenue|Ave|Lane|Ln|Drive|Boulevard|Blvd|Court|Ct|Crescent|Terrace|Close|Way|Place|Square|Gardens|Grove|Parkway';
const UNIT = String.raw`(?:,? (?:[Aa]pt|[Aa]partment|[Ss]uite|[Uu]nit|[Ff]lat)\.? ?#?\w{1,5})?`;
const POSTCODE = String.raw`(?:,? (?:[A-Z][a-z]{1,20},? ){0,3}(?:[A-Z]{2} \d{5}(?:-\d{4})?|[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}|\d{4,5} [A-Z][a-z]{1,20}))?`;
const ADDRESSES = [
  String.raw`(?:(?:[Ff]lat|[Aa]pt\.?) \w{1,4}, )?(?<!\b(?:[Ii]n|[Tt]he|of|since) )\d{1,5}[A-Za-z]?,? (?:(?:[A-Z][\w'.]{0,20}|\d{1,3}(?:st|nd|rd|th)) ){1,3}(?:${STREET})\b${UNIT}`,
  String.raw`(?=\d)(?<=\b(?:at|to|is|address:?) )\d{1,5}[a-z]? (?:(?!(?:min|mile|hour|km|on|the|in|and|down|up)[a-z]{0,4} )[a-z']{2,20} ){1,2}(?:street|st|road|rd|avenue|ave|lane|crescent|terrace|blvd)\b${UNIT}`,
  String.raw`[A-Z][a-z-]{2,30}(?: S|s)(?:trasse|tr\.|traat) ?\d{1,4}[a-z]?\b|[A-Z][a-z]{2,30}(?:weg|gasse|platz|allee|laan|gracht|gatan|vej) \d{1,4}[a-z]?\b`,
  String.raw`\d{1,4}(?: bis)?,? (?:[Rr]ue|avenue|boulevard|impasse|allee|chemin|quai) (?:(?:de|du|des|la) |[dl]'){0,2}[A-Za-z-]{2,30}(?: [A-Z][a-z-]{1,20}){0,2}`,
  String.raw`(?:[Cc]alle|[Aa]venida|[Rr]ua|Via|Viale|Piazza|Carrer|ul\.) (?:[A-Za-z]{2,20},? ){1,4}\d{1,4}\b|P\.? ?O\.? Box \d{1,6}`,
];
const ADDRESS = new RegExp(
  String.raw`\b(?:${ADDRESSES.join('|')})${POSTCODE}|[\u4e00-\u9fff]{2,6}[市区][\u4e00-\u9fff]{1,12}(?:[路街道巷]\d{1,5}号|\d{1,2}(?:丁目\d{1,3}番?|-\d{1,3})(?:-?\d{1,3}号?)?)`,
  'g',
);

const CONTACTS: [Category, RegExp, RegExp][] = [
  ['email', /@|at[\])]/i, EMAIL],
  ['phone', /\d\d/, PHONE],
  ['address', /\d/, ADDRESS],
];

/** Email addresses, phone numbers and street addresses, each without the words around it. */
export function findContacts(original: string): Finding[] {
  const { text, origin } = fold(original);
  return CONTACTS.filter(([, sign]) => sign.test(text)).flatMap(([category, , pattern]) =>
    Array.from(text.matchAll(pattern), ({ 0: { length }, index }) => ({
      category,
      ...origin({ start: index, end: index + length }),
    })),
  );
}
