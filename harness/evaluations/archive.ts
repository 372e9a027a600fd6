// Reads the entries of a zip archive one at a time, within the limits.
import { buffer } from "node:stream/consumers";
import { crc32, inflateRawSync } from "node:zlib";
import { decompress } from "fzstd";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { inMib, LIMITS } from "../files/limits.ts";

/** By compression method. None of them writes more than the size that the archive declares. */
const DECOMPRESSORS = new Map<number, (data: Buffer, size: number) => Uint8Array>([
  [0, (data) => data],
  [8, (data, size) => inflateRawSync(data, { maxOutputLength: size + 1 })],
  [93, (data, size) => decompress(data, new Uint8Array(size))],
]);

async function contentOf(zip: ZipFile, entry: Entry): Promise<Uint8Array> {
  const decompressor = DECOMPRESSORS.get(entry.compressionMethod);
  if (!decompressor)
    throw new Error(`it uses the zip compression method ${entry.compressionMethod}, which is unknown.`);
  const data = await buffer(await zip.openReadStreamPromise(entry, { decodeFileData: false }));
  try {
    const content = decompressor(data, entry.uncompressedSize);
    if (crc32(content) === entry.crc32) return content;
  } catch {
    // Reported below, like a wrong checksum.
  }
  throw new Error("one of its zip entries is damaged.");
}

/** Yields the wanted entries. Of several with one name only the last counts, as in Python, and `replaces` is true. */
export async function* readArchive(path: string, isWanted: (name: string) => boolean) {
  const zip = await yauzl.openPromise(path, { autoClose: false, lazyEntries: true }).catch(() => {
    throw new Error("its zip archive is damaged, or was cut off.");
  });
  try {
    if (zip.entryCount > 2 * LIMITS.logRuns) throw new Error(`it has more than ${2 * LIMITS.logRuns} zip entries.`);
    const entries = new Map<string, { entry: Entry; replaces: boolean }>();
    let total = 0;
    for await (const entry of zip.eachEntry()) {
      if (!isWanted(entry.fileName)) continue;
      const size = Math.max(entry.uncompressedSize, entry.compressedSize);
      total += size;
      if (size > LIMITS.logRow) throw new Error(`one of its parts is over the limit of ${inMib(LIMITS.logRow)}.`);
      if (total > LIMITS.log) throw new Error(`it expands to more than the limit of ${inMib(LIMITS.log)}.`);
      entries.set(entry.fileName, { entry, replaces: entries.has(entry.fileName) });
    }
    for (const [name, { entry, replaces }] of entries) yield { name, replaces, content: await contentOf(zip, entry) };
  } finally {
    zip.close();
  }
}
