/** Ids that no other string of a state looks like, so that they can be found wherever a field has put them. */
export function markedId(name: string): string {
  return `<${name}>`;
}

/** Like {@link markedId}, but in the opposite sort order. */
export function mirroredId(name: string): string {
  return markedId(name.replace(/[!-~]/g, (character) => String.fromCharCode(0x4e00 + 0x7f - character.charCodeAt(0))));
}

/** A value as JSON, with its marked ids mirrored. */
export function mirroredJson(value: unknown): string {
  return JSON.stringify(value).replace(/<([^<>"]+)>/g, (_, name: string) => mirroredId(name));
}
