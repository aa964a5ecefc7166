/** The options that start one of libwebp's codecs from its WebAssembly, which the bundler inlines as a `data:` address. */
export function inlinedCodec(dataAddress: string) {
  const wasmBinary = Uint8Array.from(atob(dataAddress.split(',')[1]), (character) => character.charCodeAt(0));
  // `locateFile` stops the codec from building a URL for its binary. A codec writes into its options, so each gets new ones.
  return () => ({ wasmBinary, locateFile: (name: string) => name, printErr() {} });
}
