export const LINE_END = /\r\n|[\n\r\u2028\u2029]/;

/** One line that CommonMark and GitHub show as it is: no markup, link, HTML or control character takes effect. */
export function plain(text: string): string {
  return text
    .split(LINE_END)
    .join(' ')
    .trim()
    .replace(/[^\P{Cc}\t]|[\u202A-\u202E\u2066-\u2069]/gu, '\uFFFD')
    .replace(/[\\`*_[\]<>&#|~$@]|^[-+=]|:(?=\S)|(?<=www|^\d{1,9})[.)]/gi, '\\$&');
}
