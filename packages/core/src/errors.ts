/** Stable codes, for programs to branch on. */
export type ErrorCode =
  | 'invalid-input'
  | 'invalid-event'
  | 'invalid-option'
  | 'turn-too-long'
  | 'newer-format'
  | 'damaged-log'
  | 'unknown-field'
  | 'unknown-entity'
  | 'unknown-mention'
  | 'unknown-turn'
  | 'unknown-conversation'
  | 'history-unavailable'
  | 'version-conflict'
  | 'store-unavailable';

/** Every error that anaphor raises on purpose. Whatever raised it has changed nothing. */
export class AnaphorError extends Error {
  override readonly name: string = 'AnaphorError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
