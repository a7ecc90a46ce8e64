import { all } from '../phrases.ts';
import { type Found, MASK, matches } from './found.ts';

/** Keys that their issuers made recognisable. */
const PROVIDER_KEYS = [
  /sk-(?:ant|proj|svcacct|admin|or|lf)-[\w-]{16}|sk-(?=[\w-]{0,40}[A-Z\d])[\w-]{0,12}[A-Za-z\d]{20}/, // OpenAI, Anthropic and their kin
  /(?:AKIA|ASIA|ABIA|ACCA)[A-Z\d]{16}|ABSK[A-Za-z\d+/]{40}[A-Za-z\d+/=]*/, // AWS
  /AIza[\w-]{30}|GOCSPX-[\w-]{20}|ya29\.[\w.-]{20}|1\/\/0[\w-]{40}/, // Google
  /gh[pousr]_[A-Za-z\d]{20}|github_pat_\w{20}|gl(?:pat|dt|rt|ptt|cbt|oas)-[\w.-]{19}[\w-]|ATATT3[\w=-]{20}/, // code hosts
  /[sr]k_(?:live|test|prod)_[A-Za-z\d]{10}|whsec_[A-Za-z\d+/]{20}[A-Za-z\d+/=]*|sq0(?:atp|csp)-[\w-]{20}|shp(?:at|ca|pa|ss)_[a-f\d]{32}/, // payments
  /xox[a-z](?:\.xox[a-z])?-\d[\w-]{9}|xox[a-z]-[\w-]{20}|xapp-\d-[\w-]{10}/, // Slack
  /SG\.[\w-]{16,32}\.[\w-]{16}|(?:SK|key-)[a-f\d]{32}|[a-f\d]{32}-us\d{1,2}|xkeysib-[\w-]{30}/, // mail and telephony
  /(?:npm|hf|gsk|r8|sbp|sb_secret|lin_api|ntn|secret|pul|figd|rubygems|pcsk|lsv2_(?:pt|sk)|do[opr]_v1|glsa|glc|sntry[su]|nfp|ph[xs]|fw|ops|sk|api_org)_(?=[\w-]{0,40}\d|[\w-]{0,40}[a-z][A-Z]{2})[\w-]{0,12}[A-Za-z\d]{20}/,
  /(?:pypi-Ag|dckr_pat_|pplx-|xai-|nvapi-|tvly-|tskey-|PMAK-|NRAK-|hv[sb]\.|dp\.(?:pt|st|sa)\.|AGE-SECRET-KEY-1)(?=[\w-]{0,40}[A-Z\d])[\w-]{24}/,
  /dapi[a-f\d]{32}|pat[A-Za-z\d]{14}\.[a-f\d]{64}|EAA[A-Za-z\d]{60}|[\w~.]{3}\dQ~[\w~.-]{31,34}/, // Databricks, Airtable, Meta, Azure
  /(?:bot)?\d{8,10}:AA[\w-]{30}|[MNO][\w-]{23,27}\.[\w-]{6}\.(?=[\w-]{0,27}\d)[\w-]{27}/, // Telegram, Discord
];

// A key may follow an escape, as in JSON's \n or a URL's %3D. It takes the rest of its word with it.
const START = String.raw`(?:(?<![A-Za-z\d])|(?<=\\[nrt]|%[\dA-F]{2}))`;
const PROVIDER_KEY = new RegExp(`${START}(?:${PROVIDER_KEYS.map(({ source }) => source).join('|')})[\\w-]*`, 'g');
const JWT = /(?<![\w-]{40})eyJ[\w-]{8,2000}\.[\w-]{2,}(?:\.[\w-]*[\w-]){1,3}|eyJ[\w-]{8,200}\.eyJ[\w-]{8,}/g;
const WEBHOOK =
  /(?:hooks\.slack\.com\/(?:services|workflows|triggers)|discord(?:app)?\.com\/api\/webhooks)\/(?<secret>[\w/-]{20,})/g;

const PEM_START =
  /-{2,5} ?BEGIN [A-Z\d ]{0,30}(?:PRIVATE|SECRET) KEY(?: BLOCK)? ?-{2,5}|PuTTY-User-Key-File-\d: \S{1,40}/gi;
const PEM_PART =
  /(?:[\s>"',+]|\\[nr]){0,200}(?:(?<end>-{2,5} ?END [A-Z\d ]{1,50}-{2,5}|Private-MAC: \w+)|(?:Proc-Type|DEK-Info|Version|Comment|Encryption|P\w+-Lines|Key-Derivation|Argon2-\w+): [^\n\\]{0,200}|(?:[A-Za-z\d+/=]|\\\/){16,}|[A-Za-z\d+/=.]{1,15}(?=(?:\s|\\[nr]){0,8}(?:=\S{4}\s{0,8})?(?:-{2,5} ?END|P\w+-(?:Lines|MAC)))|[A-Za-z\d+/]{1,15}=+)/y;

/** A private key reaches to its last line or, where that was not pasted, as far as its body goes. */
function privateKeys(text: string): Found[] {
  const found: Found[] = [];
  for (const { 0: header, index: start } of all(text, PEM_START)) {
    let end = start + header.length;
    if (start < (found.at(-1)?.end ?? 0)) continue;
    for (;;) {
      PEM_PART.lastIndex = end;
      const part = PEM_PART.exec(text);
      if (part) end += part[0].length;
      if (!part || part.groups?.end) break;
    }
    if (end > start + header.length && text[end] !== MASK) found.push({ kind: 'private-key', start, end });
  }
  return found;
}

/** Secrets that can be told by their shape alone. */
export function findKeys(text: string): Found[] {
  return [
    ...privateKeys(text),
    ...matches(text, 'key', PROVIDER_KEY),
    ...matches(text, 'token', JWT),
    ...matches(text, 'token', WEBHOOK),
  ];
}
