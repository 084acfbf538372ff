const ARRAYS = { Int8Array, Uint8Array, Int16Array, Uint16Array, Int32Array, Uint32Array, Float32Array };

/** The kinds of array that a weights file can hold. */
export type WeightArray = Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array | Uint32Array | Float32Array;

/**
 * Trained weights as a module in `models/` exports them. Being JavaScript, they load wherever the code does,
 * with no file system, network or bundler plug-in.
 */
export interface PackedWeights<Meta = unknown> {
  /** The model's name and a digest of its content. */
  readonly identity: string;
  readonly meta: Meta;
  /** Little-endian arrays in base 64. */
  readonly arrays: Readonly<Record<string, { readonly type: string; readonly base64: string }>>;
}

/** Decodes one named array of a model. */
export function unpackArray<Result extends WeightArray>(weights: PackedWeights, name: string): Result {
  const packed = weights.arrays[name];
  if (!packed) throw new Error(`The model ${weights.identity} has no array "${name}".`);
  const binary = atob(packed.base64);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return new ARRAYS[packed.type as keyof typeof ARRAYS](bytes.buffer) as Result;
}
