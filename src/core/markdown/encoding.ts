// Some Node releases decode "windows-1252" as Latin-1, which turns these bytes into control characters.
const WINDOWS_1252_FROM_0X80 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
const SNIFFED_BYTES = 4096;
const UTF8_BOM = [0xef, 0xbb, 0xbf];
const strictUtf8 = new TextDecoder("utf-8", { fatal: true });

const startsWith = (bytes: Uint8Array, mark: readonly number[]): boolean =>
  mark.every((byte, at) => bytes[at] === byte);

function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (startsWith(bytes, [0xff, 0xfe])) return "utf-16le";
  if (startsWith(bytes, [0xfe, 0xff])) return "utf-16be";
  const head = bytes.subarray(0, SNIFFED_BYTES);
  if (!head.includes(0)) return undefined;
  // Without a BOM, text in a Latin script still has a zero in every other byte.
  const zerosAt = (parity: number): number => head.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if (zerosAt(1) > head.length / 4) return "utf-16le";
  return zerosAt(0) > head.length / 4 ? "utf-16be" : undefined;
}

/** Looks only at the first bytes, so that a reader can stop early. */
export function looksBinary(bytes: Uint8Array): boolean {
  const head = bytes.subarray(0, SNIFFED_BYTES);
  if (!head.includes(0)) return false;
  const order = utf16Order(head);
  return !order || new TextDecoder(order).decode(head).includes("\0");
}

/** One stray byte in a UTF-8 file must not turn every other accent into two wrong letters. */
function decodeInvalidUtf8(bytes: Uint8Array): string {
  const lenient = new TextDecoder().decode(bytes);
  const count = (pattern: RegExp): number => lenient.match(pattern)?.length ?? 0;
  const isMostlyUtf8 = count(/[\u0080-\ufffc]/g) > count(/\ufffd/g);
  if (isMostlyUtf8) return lenient;
  return new TextDecoder("latin1")
    .decode(bytes)
    .replace(/[\x80-\x9f]/g, (control) => WINDOWS_1252_FROM_0X80.charAt(control.charCodeAt(0) - 0x80));
}

function decodeAsSaved(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  try {
    return strictUtf8.decode(bytes);
  } catch {
    return decodeInvalidUtf8(startsWith(bytes, UTF8_BOM) ? bytes.subarray(UTF8_BOM.length) : bytes);
  }
}

/** Text as an editor would show it: UTF-8, UTF-16 or Windows-1252, without a BOM, with `\n` line ends. */
export function decodeText(bytes: Uint8Array): string {
  const text = decodeAsSaved(bytes);
  // "\r\r\n" is what a second conversion to CRLF leaves.
  return text.includes("\r") ? text.replace(/\r{1,2}\n|\r/g, "\n") : text;
}
