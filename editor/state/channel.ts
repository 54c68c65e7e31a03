import { onScopeDispose } from 'vue';

/** Requests from one view to the others. A listener added in a component's setup ends with the component. */
export function channel<Message extends unknown[]>() {
  const listeners = new Set<(...message: Message) => void>();
  return {
    send(...message: Message): void {
      for (const listener of [...listeners]) listener(...message);
    },
    listen(listener: (...message: Message) => void): () => void {
      const stop = () => void listeners.delete(listener);
      listeners.add(listener);
      onScopeDispose(stop, true);
      return stop;
    },
  };
}
