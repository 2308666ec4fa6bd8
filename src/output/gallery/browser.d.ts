// TypeScript knows this only from version 5.1.
interface DecompressionStream extends GenericTransformStream {}

declare var DecompressionStream: {
  prototype: DecompressionStream;
  new(format: "deflate"): DecompressionStream;
};

/** The sides whose best published score is optimal. gallery.c writes them. */
declare const PROVEN_SIDES: Set<number>;
