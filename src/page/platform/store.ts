import { useLayoutEffect, useState } from "preact/hooks";

/** A value that views can watch. */
export class Store<State extends object> {
  #state: State;
  readonly #watchers = new Set<(state: State) => void>();

  constructor(initial: State) {
    this.#state = initial;
  }

  get state(): State {
    return this.#state;
  }

  update(changes: Partial<State>): void {
    this.#state = { ...this.#state, ...changes };
    for (const watcher of this.#watchers) watcher(this.#state);
  }

  /** Calls `watcher` now and after each change. Gives the function that stops it. */
  watch(watcher: (state: State) => void): () => void {
    this.#watchers.add(watcher);
    watcher(this.#state);
    return (): void => void this.#watchers.delete(watcher);
  }
}

export function useStore<State extends object>(store: Store<State>): State {
  const [state, setState] = useState(store.state);
  useLayoutEffect(() => store.watch(setState), [store]);
  return state;
}
