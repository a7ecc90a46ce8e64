/**
 * Asks you about each memory that policy holds, as it arrives. To make one, run in another terminal:
 * memtrail remember "I was diagnosed with asthma."
 */
import { createInterface } from 'node:readline';
import { createClient, MemtrailError } from 'memtrail/client';

const memtrail = createClient();
const input = createInterface({ input: process.stdin });
const answers = input[Symbol.asyncIterator]();
const ended = new AbortController();
input.on('close', () => ended.abort());
const asked = new Set<string>();

async function askAboutOpenReviews(): Promise<void> {
  for await (const { id, reason, memory } of memtrail.reviews()) {
    if (asked.has(id)) continue;
    asked.add(id);
    // JSON keeps stored text from sending escape codes to the terminal.
    console.log(`${JSON.stringify(memory.text)}\n${reason}\nApprove? (y)es, (n)o and erase it, or Enter to leave it`);
    const { value: answer } = await answers.next();
    if (answer !== 'y' && answer !== 'n') continue;
    try {
      const review = await memtrail.decideReview({ id, approve: answer === 'y', expectedVersion: memory.version });
      console.log(review.state);
    } catch (error) {
      if (!(error instanceof MemtrailError && error.code === 'CONFLICT')) throw error;
      console.log('It changed, or someone else decided it first.');
    }
  }
}

// The position is read before the listing, so that nothing falls between the listing and the feed.
const after = await memtrail.position();
await askAboutOpenReviews();
console.log('Waiting for more. End with Ctrl-D.');
for await (const event of memtrail.watch({ after, filter: { types: ['review.opened'] } }, { signal: ended.signal })) {
  console.log(`A review was opened at ${event.at}.`);
  await askAboutOpenReviews();
}
