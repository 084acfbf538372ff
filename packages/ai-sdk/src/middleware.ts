import type { LanguageModelMiddleware } from 'ai';
import { AnaphorError, type TurnResult } from 'anaphor';
import { messageToTurn } from 'anaphor/formats';
import { createMessageResolver, type MessageResolverOptions } from 'anaphor/messages';
import { type Resolution, referenceNote, resolutionOf } from './resolution.js';

type CallParameters = Parameters<NonNullable<LanguageModelMiddleware['transformParams']>>[0]['params'];
type UserMessage = Extract<CallParameters['prompt'][number], { role: 'user' }>;
type Metadata = Awaited<ReturnType<NonNullable<LanguageModelMiddleware['wrapGenerate']>>>['providerMetadata'];

/** What the middleware does with each resolution, beside putting it in the answer's `providerMetadata.anaphor`. */
export interface MiddlewareOptions extends MessageResolverOptions {
  /**
   * Is awaited before the model first sees a user's message, and not again for the tool steps that follow.
   * `params.providerOptions` carries any data of the request.
   */
  readonly onResolve?:
    | ((resolution: Resolution, call: { result: TurnResult; params: CallParameters }) => unknown)
    | undefined;
  /** Adds a text part after the user's words, at every step: `true` for {@link referenceNote}, or your own text. */
  readonly note?:
    | boolean
    | ((resolution: Resolution, params: CallParameters) => string | undefined | PromiseLike<string | undefined>)
    | undefined;
  /** Whether the model gets the standalone query in place of the user's words. The default is false. */
  readonly rewrite?: boolean | undefined;
  /** Is told of a history that cannot be resolved, which goes to the model as it is. The default logs it. */
  readonly onError?: ((error: AnaphorError) => void) | undefined;
}

/** The first text part takes the whole text, and keeps its other keys. */
function withText(content: UserMessage['content'], text: string): UserMessage['content'] {
  const first = content.findIndex(({ type }) => type === 'text');
  return content.flatMap<UserMessage['content'][number]>((part, index) => {
    if (part.type !== 'text') return part;
    return index === first ? { ...part, text } : [];
  });
}

/** Middleware for the AI SDK's `wrapLanguageModel`. By default it changes nothing that the model sees. */
export function anaphorMiddleware(options: MiddlewareOptions = {}): LanguageModelMiddleware {
  const { onResolve, note, rewrite, onError = (error) => console.error('anaphor skipped a prompt:', error) } = options;
  const writeNote = note === true ? referenceNote : note || undefined;
  const resolve = createMessageResolver(options);
  const resolutions = new WeakMap<CallParameters, Resolution>();

  function attempt(history: CallParameters['prompt']): TurnResult | undefined {
    try {
      return messageToTurn(history.at(-1)) && resolve(history);
    } catch (error) {
      if (!(error instanceof AnaphorError)) throw error;
      onError(error);
      return undefined;
    }
  }

  function annotated<Answer extends { providerMetadata?: Metadata }>(answer: Answer, params: CallParameters): Answer {
    const anaphor = resolutions.get(params);
    return anaphor ? { ...answer, providerMetadata: { ...answer.providerMetadata, anaphor } } : answer;
  }

  return {
    specificationVersion: 'v3',

    async transformParams({ params }): Promise<CallParameters> {
      const { prompt } = params;
      const index = prompt.findLastIndex(({ role }) => role === 'user');
      const result = index < 0 ? undefined : attempt(prompt.slice(0, index + 1));
      if (!result) return params;
      const resolution = resolutionOf(result);
      if (!prompt.slice(index).some(({ role }) => role === 'tool')) await onResolve?.(resolution, { result, params });

      const message = prompt[index] as UserMessage;
      let { content } = message;
      if (rewrite && result.rewrite !== result.text) content = withText(content, result.rewrite);
      // The note holds the user's own words, so it stays in the user's message and gains no system's authority.
      const text = await writeNote?.(resolution, params);
      if (text) content = [...content, { type: 'text', text }];
      const transformed = { ...params, prompt: prompt.with(index, { ...message, content }) };
      resolutions.set(transformed, resolution);
      return transformed;
    },

    wrapGenerate: async ({ doGenerate, params }) => annotated(await doGenerate(), params),

    async wrapStream({ doStream, params }) {
      const answer = await doStream();
      const stream: typeof answer.stream = answer.stream.pipeThrough(
        new TransformStream({
          transform: (part, next) => next.enqueue(part.type === 'finish' ? annotated(part, params) : part),
        }),
      );
      return { ...answer, stream };
    },
  };
}
