/**
 * The latest answer to a question that is asked again whenever anything it reads changes. The old answer stays
 * until the new one comes, so nothing flickers. Call it while a component starts.
 */
export function live<T>(ask: () => Promise<T> | null): { readonly current: T | null } {
  let current: T | null = $state.raw(null);
  $effect(() => {
    let wanted = true;
    const answer = ask();
    if (!answer) current = null;
    void answer?.then((value) => {
      if (wanted) current = value;
    });
    return () => (wanted = false);
  });
  return {
    get current(): T | null {
      return current;
    },
  };
}
