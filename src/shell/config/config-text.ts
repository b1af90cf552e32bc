import { decodeText, REPLACEMENT } from "../../core/text/encoding";

const UTF8_BOM = Buffer.from("\ufeff");

/** Unlike a document, a config of format 1 may be in Windows-1252, or in UTF-16 with no BOM, and must always open. */
export function configText(bytes: Uint8Array): string {
  // JSON opens with ASCII, so a zero tells the order of the bytes.
  const text = decodeText(bytes, bytes[0] === 0 ? "utf-16be" : bytes[1] === 0 ? "utf-16le" : "utf-8");
  const lost = text.split(REPLACEMENT).length - 1;
  const beyondAscii = text.replace(/\p{ASCII}+/gu, "").length;
  if (lost === 0 || lost < beyondAscii - lost || bytes.includes(0)) return text;
  return decodeText(bytes.subarray(UTF8_BOM.equals(bytes.subarray(0, 3)) ? 3 : 0), "windows-1252");
}
