declare const weights: {
  readonly identity: string;
  readonly meta: unknown;
  readonly arrays: Readonly<Record<string, { readonly type: string; readonly base64: string }>>;
};
export default weights;
