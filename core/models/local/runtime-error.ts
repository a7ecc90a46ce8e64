/** Why a worker could not load or run its model, in words for the operator. */
export function describeFailure(error: unknown, platform: NodeJS.Platform = process.platform): string {
  const { code, message = String(error) } = Object(error) as Partial<NodeJS.ErrnoException>;
  if (code !== 'ERR_DLOPEN_FAILED' || platform !== 'win32') return message;
  return (
    'ONNX Runtime could not be loaded. On Windows it needs the Visual C++ runtime: install it with ' +
    `\`winget install Microsoft.VCRedist.2015+.${process.arch}\`, and start again. (${message.trim()})`
  );
}
