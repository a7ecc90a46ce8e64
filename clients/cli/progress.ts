/** One line on stderr that is rewritten in place on a terminal, and added now and then to a log. */
export function progressLine(): { show(text: () => string): void; end(): void } {
  const { stderr } = process;
  const interval = stderr.isTTY ? 200 : 10_000;
  let last = Date.now();
  const clear = (): void => void (stderr.isTTY && stderr.cursorTo(0) && stderr.clearLine(0));
  return {
    show(text) {
      if (Date.now() - last < interval) return;
      last = Date.now();
      clear();
      stderr.write(stderr.isTTY ? text() : `${text()}\n`);
    },
    end: clear,
  };
}
