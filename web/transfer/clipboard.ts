/**
 * Says whether the text was copied. Call it within the click: WebKit refuses the clipboard after any `await`,
 * so it is given a promise of the text.
 */
export async function copyText(text: Promise<string>): Promise<boolean> {
  const blob = text.then((ready) => new Blob([ready], { type: 'text/plain' }));
  const withItem = async (): Promise<void> =>
    navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
  const withText = async (): Promise<void> => navigator.clipboard.writeText(await text);
  return Promise.all([blob, withItem().catch(withText)]).then(
    () => true,
    () => false,
  );
}
