/** Every host has it, but the language's own types do not. Only the check of the lower layers reads this file. */
declare class TextDecoder {
  readonly encoding: string;
  constructor(label: string, options?: { fatal: boolean });
  decode(bytes: Uint8Array): string;
}
