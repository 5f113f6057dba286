import type { Conversation, Items } from "./contents.ts";

/** Reports how many bytes are behind the reader. A transcript that is skipped or read twice counts once. */
export async function* withBytesCounted(
  conversations: Items<Conversation>,
  report: (doneBytes: number) => void,
): AsyncGenerator<Conversation> {
  let [passed, done] = [0, 0];
  const reach = (bytes: number): void => {
    if (bytes <= done) return;
    done = bytes;
    report(done);
  };
  for await (const conversation of conversations) {
    const start = passed;
    let read = 0;
    yield {
      ...conversation,
      async open() {
        const source = await conversation.open();
        return {
          close: () => source.close(),
          async read(...args) {
            const result = await source.read(...args);
            read += result.bytesRead;
            reach(start + Math.min(read, conversation.size));
            return result;
          },
        };
      },
    };
    passed += conversation.size;
    reach(passed);
  }
}
