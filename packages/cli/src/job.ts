/** What one item of input comes to. */
export interface Printed {
  readonly conversation: string;
  /** For standard output. */
  readonly output: string;
  /** Lines for the log file. */
  readonly log: string;
  readonly isTurn: boolean;
}

/** The results of a batch, up to the item that failed if one did. It is plain data, to cross between threads. */
export interface BatchResult {
  readonly printed: readonly Printed[];
  readonly failure?: string | undefined;
}

/** Work on conversations, item by item. It holds their states, so each conversation keeps to one handler. */
export type Handler<Item> = (item: Item) => Printed;

const HANDLERS = { resolve: () => import('./resolving.js'), replay: () => import('./replaying.js') };

/** How to make a handler in any thread. */
export interface Job {
  readonly name: keyof typeof HANDLERS;
  readonly options: unknown;
}

export async function startJob<Item>({ name, options }: Job): Promise<(items: readonly Item[]) => BatchResult> {
  const handle = (await HANDLERS[name]()).createHandler(options as never) as Handler<Item>;
  return (items) => {
    const printed: Printed[] = [];
    try {
      for (const item of items) printed.push(handle(item));
      return { printed };
    } catch (error) {
      return { printed, failure: (error as Error).message };
    }
  };
}
