import fc from 'fast-check';

/** What tends to break a parser: its own punctuation, odd numbers, control sequences and broken Unicode. */
const SPLINTERS = [
  ...'[](){}"\\;%$*/-+#=.,: \t\r\n\0',
  ...['', '-1', '1e999', '9'.repeat(20), 'null', '__proto__', 'constructor', '../'],
  ...['\u001b[2J', '\u001b]0;x\u0007', '\u009b', '\ufeff', '\u202e', '\ud800', '♞', '½'],
];

const edit = fc.record({
  at: fc.nat(1000),
  cut: fc.oneof(fc.nat(2), fc.nat(40)),
  /** A number copies text from that place. */
  put: fc.oneof(fc.constantFrom(...SPLINTERS), fc.string({ maxLength: 2 }), fc.nat(1000)),
  times: fc.constantFrom(1, 1, 1, 1, 1, 2, 600),
});

/** One of the samples, with a few parts cut out, put in or repeated. */
export function damaged(samples: readonly string[]): fc.Arbitrary<string> {
  return fc.tuple(fc.constantFrom(...samples), fc.array(edit, { maxLength: 4 })).map(([sample, edits]) =>
    edits.reduce((text, { at, cut, put, times }) => {
      const place = (thousandths: number): number => Math.round((text.length * thousandths) / 1000);
      const piece = typeof put === 'string' ? put : text.slice(place(put), place(put) + cut + 1);
      return text.slice(0, place(at)) + piece.repeat(times) + text.slice(place(at) + cut);
    }, sample),
  );
}
