import { hash } from "node:crypto";
import { promisify } from "node:util";
import { constants, deflate, inflate, type Zlib } from "node:zlib";
import { LRUCache } from "lru-cache";
import { oneOf } from "../validation.ts";
import { AacpError } from "./errors.ts";
import { decodeBase64url } from "./values.ts";

/** The `status_list` claim of a Status List Token. */
export interface CompressedStatusList {
  readonly bits: number;
  readonly lst: string;
}

/** The statuses that the Token Status List draft names. */
export const Status = Object.freeze({ valid: 0, invalid: 1, suspended: 2 });

export const STATUS_BITS = oneOf(1, 2, 4, 8);

export interface PackedStatuses {
  readonly bits: number;
  readonly bytes: Buffer;
}

// Node's type declarations do not show that `info` changes the result.
const inflateWithInfo = promisify(inflate) as unknown as (
  compressed: Buffer,
  options: { info: true; maxOutputLength: number },
) => Promise<{ buffer: Buffer; engine: Zlib }>;

export async function inflateStatusList(
  { bits, lst }: CompressedStatusList,
  maxBytes: number,
): Promise<PackedStatuses> {
  const compressed = decodeBase64url(lst);
  if (!compressed) throw new AacpError("status_list_invalid", '"lst" is not canonical, unpadded base64url');
  const { buffer, engine } = await inflateWithInfo(compressed, { info: true, maxOutputLength: maxBytes }).catch(
    (cause: NodeJS.ErrnoException) => {
      const problem = cause.code === "ERR_BUFFER_TOO_LARGE" ? `inflates to over ${maxBytes} bytes` : "is not zlib data";
      throw new AacpError("status_list_invalid", `"lst" ${problem}`, { cause });
    },
  );
  if (engine.bytesWritten !== compressed.length) {
    throw new AacpError("status_list_invalid", '"lst" has bytes after its zlib data');
  }
  return { bits, bytes: buffer };
}

/** A list is identified by its content, so an entry is never out of date. Concurrent calls wait for one inflation. */
const inflated = new LRUCache<string, PackedStatuses, { list: CompressedStatusList; maxBytes: number }>({
  max: 1000,
  maxSize: 64 * 2 ** 20,
  // A short list is a view of a larger allocation.
  sizeCalculation: ({ bytes }) => bytes.buffer.byteLength || 1,
  // Otherwise a call would fail if its entry were evicted while it waits.
  ignoreFetchAbort: true,
  fetchMethod: (_name, _stale, { context }) => inflateStatusList(context.list, context.maxBytes),
});

/** Reads one status. The inflated list is shared between calls, and so is never handed out. */
export async function readStatus(list: CompressedStatusList, index: number, maxBytes: number): Promise<number> {
  const name = `${list.bits} ${maxBytes} ${hash("sha256", list.lst, "base64")}`;
  return statusAt(await inflated.forceFetch(name, { context: { list, maxBytes } }), index);
}

const deflateOffThread = promisify(deflate);

export async function deflateStatusList({ bits, bytes }: PackedStatuses): Promise<CompressedStatusList> {
  // The bytes are copied, because the caller may set a status while another thread compresses.
  const compressed = await deflateOffThread(Buffer.from(bytes), { level: constants.Z_BEST_COMPRESSION });
  return { bits, lst: compressed.toString("base64url") };
}

/** Entries fill each byte from its lowest bit. */
export function statusAt({ bits, bytes }: PackedStatuses, index: number): number {
  const position = index * bits;
  const byte = bytes[Math.floor(position / 8)];
  if (byte === undefined) throw new AacpError("status_list_invalid", `The list has no entry ${index}`);
  return (byte >> (position % 8)) & (2 ** bits - 1);
}

export function setStatusAt({ bits, bytes }: PackedStatuses, index: number, status: number): void {
  const offset = Math.floor((index * bits) / 8);
  const shift = (index * bits) % 8;
  const neighbours = bytes.readUInt8(offset) & ~((2 ** bits - 1) << shift);
  bytes.writeUInt8(neighbours | (status << shift), offset);
}
