// The parts of pako, a port of zlib, that the page uses. Debian has no types for it.

declare module "pako" {
  export function inflate(bytes: Uint8Array): Uint8Array;
  export class Deflate {
    constructor(settings: { level: number; strategy?: number; chunkSize?: number });
    onData: (bytes: Uint8Array) => void;
    push(bytes: Uint8Array, isLast: boolean): boolean;
  }
}

declare module "pako/lib/zlib/zstream.js" {
  export default class ZStream {
    input: Uint8Array;
    next_in: number;
    avail_in: number;
    output: Uint8Array;
    next_out: number;
    avail_out: number;
  }
}

declare module "pako/lib/zlib/inflate.js" {
  import ZStream from "pako/lib/zlib/zstream.js";
  export function inflateInit2(stream: ZStream, windowBits: number): number;
  export function inflate(stream: ZStream, flush: number): number;
  export function inflateReset(stream: ZStream): number;
}

declare module "pako/lib/zlib/crc32.js" {
  export default function crc32(crc: number, bytes: Uint8Array, length: number, at: number): number;
}
