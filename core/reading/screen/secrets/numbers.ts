import { countrySpecs, validateIBAN, ValidationErrorsIBAN } from 'ibantools';
import { all, anywhere, phrases } from '../phrases.ts';
import { before, type Found, matches, type SecretKind } from './found.ts';

const digitsOf = (value: string): string => value.replace(/\D/g, '');

/** One number in ten passes Luhn's check by chance, so a number that is called something else is left alone. */
const OTHER_NUMBER = new RegExp(
  phrases`
    order|tracking|invoice|ticket|serial|imei|isbn|ean|barcode|sku|part|model|booking|confirmation|parcel|shipment|build
    timestamp|(?:trace|request|message|transaction|user|job|run|tweet)[ _]?id|pedido|bestell~|commande|sendungs~|订单号?|单号
  ` + String.raw`(?:[ _]?(?:number|no\.?|id|ref|reference|code))?(?: is| was|是)?[ :#="']{0,4}$`,
  'i',
);

const NETWORKS = /^(?:4(?:\d{12}|\d{15}|\d{18})|(?:5\d|2[2-7])\d{14}|3[47]\d{13}|3[0689]\d{12}|(?:35|6\d)\d{14,17})$/;
const CARD =
  /(?<![A-Za-z\d]|\d[.,-]|[a-f]-|\/)(?=(?<digits>\d{13,19}|\d{4}(?:[ .-]{1,3}|\r?\n)(?:\d{6}[ .-]\d{4,5}|\d{4}(?:[ .-]{1,3}|\r?\n)\d{4}(?:[ .-]{1,3}|\r?\n)\d{1,4}(?:[ -]\d{3}(?!\d))?)|\d{8} \d{8}|\d(?: \d){14,15})(?![A-Za-z\d]|-\w{4}))\d/g;

function isCard(digits: string): boolean {
  const sum = [...digits]
    .reverse()
    .reduce((total, digit, at) => total + Number(at % 2 ? '0246813579'[+digit] : digit), 0);
  return sum % 10 === 0 && NETWORKS.test(digits);
}

function cards(text: string): Found[] {
  return all(text, CARD).flatMap(({ groups, index: start }): Found[] => {
    // Three more digits after sixteen may be the card's own, or its security code: they go either way.
    const digits = digitsOf(groups!.digits!);
    const valid = isCard(digits) || (/\D\d{3}$/.test(groups!.digits!) && isCard(digits.slice(0, 16)));
    if (!valid || OTHER_NUMBER.test(before(text, start, 40))) return [];
    return [{ kind: 'card', start, end: start + groups!.digits!.length }];
  });
}

const IBAN_START = /(?<![a-z\d])[a-z]{2} ?\d{2}(?=(?:[ .-]?[a-z\d]){11})/gi;

function ibans(text: string): Found[] {
  return all(text, IBAN_START).flatMap(({ 0: head, index: start }): Found[] => {
    const length = countrySpecs[head.slice(0, 2).toUpperCase()]?.chars ?? 0;
    let [iban, end] = ['', start];
    for (; iban.length < length && end < start + 2 * length && /[a-z\d .-]/i.test(text[end] ?? ''); end++) {
      if (/\w/.test(text[end]!)) iban += text[end]!.toUpperCase();
    }
    if (length === 0 || iban.length < length || /[a-z\d]/i.test(text[end] ?? '')) return [];
    const { errorCodes } = validateIBAN(iban);
    const valid = errorCodes.every((code) => code === ValidationErrorsIBAN.WrongAccountBankBranchChecksum);
    return valid || /\biban\b/i.test(before(text, start, 30)) ? [{ kind: 'iban', start, end }] : [];
  });
}

/** National ids whose shape gives them away. */
const ID_SHAPES = [
  /(?!000|666)\d{3}-(?!00)\d{2}-(?!0000)\d{4}/, // United States
  /[A-CEGHJ-PR-TW-Z]{2} ?\d{2} ?\d{2} ?\d{2} ?[A-D]/, // United Kingdom
  /[1-8]\d{5}(?:19|20)\d{2}(?:0[1-9]|1[0-2])[0-3]\d{4}[\dXx]/, // China
  /\d{2}(?:0[1-9]|1[0-2])[0-3]\d-[1-4]\d{6}/, // South Korea
  /\d{3}\.\d{3}\.\d{3}-\d{2}/, // Brazil
  /[A-Z]{6}\d{2}[A-EHLMPR-T]\d{2}[A-Z]\d{3}[A-Z]/, // Italy
  /[A-Z]{4}\d{6}[HM][A-Z]{5}[A-Z\d]\d/, // Mexico
  /[12] \d{2} \d{2} \d[\dAB] \d{3} \d{3}(?: \d{2})?/, // France
  /756\.\d{4}\.\d{4}\.\d{2}/, // Switzerland
  /[A-Z]{3}[PCHF][A-Z]\d{4}[A-Z]/, // India's PAN
];
const ID_SHAPE = new RegExp(`(?<![\\w-])(?:${ID_SHAPES.map(({ source }) => source).join('|')})(?!\\w|-\\w)`, 'g');
const SPANISH_ID = /(?<![\w-])[XYZ\d]-?\d{7}-?[A-Z](?![\w-])/g;

function isSpanishId(id: string): boolean {
  const number = digitsOf(id.replace(/^[XYZ]/, (letter) => String('XYZ'.indexOf(letter))));
  return 'TRWAGMYFPDXBNJZSQVHLCKE'[Number(number) % 23] === id.at(-1);
}

/** Numbers that only their name gives away, with the fewest digits that each has. */
const NAMED: [SecretKind, number, string][] = [
  [
    'national-id',
    6,
    phrases`
      ssn|ss ?#|social security|my social(?= is| ?[:#]| \d)|social insurance|national (?:insurance|id~)|nino|ni (?:number|no)|nhs (?:number|no)
      (?:my|her|his) (?:sin|tin|ni)|sin (?:number|no)|itin|tax (?:id|file number|identification)|taxpayer id|tfn|medicare (?:number|no)|pps ?n~|passport
      driver'?s? licen[cs]e|driving licen[cs]e|(?:id|identity) card|(?:my|her|his|personal|government|resident) id (?:number|no)|aadhaa?r|pan card|nric|hkid|emirates id
      dni|nie|nif|curp|rut|cédula|pasaporte|seguro social|seguridad social|cpf|passaporte|codice fiscale|passaporto|carta d'identità
      sécurité sociale|(?:numéro de|ma) sécu|passeport|carte d'identité|steuer-?(?:id~|nummer)|~ausweis~|(?:reise)?passnummer|reisepass~|~versicherungsnummer|ahv
      bsn|burgerservicenummer|rijksregisternummer|paspoort~|pesel|personnummer|fødselsnummer|cpr-?n~|henkilötunnus|rodné číslo|kimlik|nik|cccd
      паспорт~|снилс|инн|身份证|身分證|身份證|护照|護照|社保号|マイナンバー|個人番号|パスポート|주민등록번호|주민번호|여권|आधार|رقم الهوية|الرقم القومي
    `,
  ],
  [
    'bank-account',
    6,
    phrases`
      (?:bank|checking|savings|current) (?:account|acct)(?: number| no| ?#|(?= is \d{7}| ?:| \d{7}))|routing(?: number| no| ?#|(?=:? \d{9}))|sort code
      (?<=(?:sort code|routing|bank|bsb).{1,40})(?:account|acct)(?: number| no)?(?=(?: is|:)? \d{7})|kontonummer|número de cuenta|numéro de compte|clabe|银行账[号户]|口座番号|계좌 ?번호
    `,
  ],
  [
    'card',
    13,
    phrases`
      (?:credit|debit|bank) ?card|(?<!(?:gift|library|loyalty|sim) )card[ _]?(?:number|no)|amex|mastercard|tarjeta|kreditkarte~|kartennummer|carte bancaire
      cartão|номер карты|卡号|信用卡|银行卡|カード番号|카드 ?번호
    `,
  ],
];
export const NAMED_NUMBERS = NAMED.map(([kind, fewest, names]) => ({ kind, fewest, name: anywhere(names, 'gi') }));
const NUMBER_AFTER =
  /^(?<gap>[^\d\n.!?]{0,40}?(?:\.[ :]{0,2}|\n\s{0,4})?)(?<![A-Za-z\d$£€+])(?<value>(?:[A-Z]{1,2} |[A-Za-z]{1,6}-?)?\d[A-Za-z\d]{0,24}(?:[ ./-]\d[A-Za-z\d]{0,12}){0,7}(?: [A-Z](?![\w' ]))?)/;
const DATE = /^(?:\d{4}[./-]\d\d?[./-]\d\d?|\d\d?[./-]\d\d?[./-]\d{2,4}|\d{4}-\d{4})(?: \d\d?)?$/;
const ANOTHER_SUBJECT =
  /\b(?:call|phone|office|line|fee|costs?|application|appointment|reference|tracking|order|case)\b/i;

function namedNumbers(text: string): Found[] {
  return NAMED_NUMBERS.flatMap(({ kind, fewest, name }) =>
    all(text, name).flatMap((match): Found[] => {
      const from = match.index + match[0].length;
      const { gap = '', value = '' } = NUMBER_AFTER.exec(text.slice(from, from + 160))?.groups ?? {};
      const date = DATE.test(value) && !/sort code/i.test(match[0]);
      // Some of the short names are everyday words in another language.
      const far = /^(?:nie|nif|nik|rut|nino|inn)$/i.test(match[0]) && gap.length > 8;
      if (digitsOf(value).length < fewest || date || far || ANOTHER_SUBJECT.test(gap)) return [];
      return [{ kind, start: from + gap.length, end: from + gap.length + value.length }];
    }),
  );
}

/** Cards, bank accounts and national ids. */
export function findNumbers(text: string): Found[] {
  if (!/\d\d|\d \d \d/.test(text)) return [];
  return [
    ...ibans(text),
    ...cards(text),
    ...matches(text, 'national-id', ID_SHAPE, (_, start) => !OTHER_NUMBER.test(before(text, start, 40))),
    ...matches(text, 'national-id', SPANISH_ID, isSpanishId),
    ...namedNumbers(text),
  ];
}
