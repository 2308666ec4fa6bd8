// TypeScript knows this only from version 5.1.
interface DecompressionStream extends GenericTransformStream {}

declare var DecompressionStream: {
  prototype: DecompressionStream;
  new(format: "deflate"): DecompressionStream;
};
