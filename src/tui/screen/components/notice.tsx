import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { View } from '../../../app/view.ts';
import type { Look } from '../look.ts';
import { fitted, gap, type Line, lineWidth } from '../text/line.ts';
import { paragraphs } from '../text/prose.ts';
import { useScene } from './hooks.ts';
import { Lines } from './lines.tsx';

const TALLEST = 10;

function questionLines(
  { text, choices }: NonNullable<View['question']>,
  answer: number,
  width: number,
  look: Look,
): Line[] {
  const lines = paragraphs(text, width, look, look.plain.bold).map((line) => [...line]);
  const answers = choices.map(({ label, command }, index) => ({
    text: index === answer ? `[${label}]` : ` ${label} `,
    pen: index === answer ? look.accent.inverse.bold : look.accent,
    target: { kind: 'command', command } as const,
  }));
  if (lineWidth([...lines[lines.length - 1], ...answers]) + answers.length > width) lines.push([]);
  for (const span of answers) {
    const last = lines[lines.length - 1];
    if (lineWidth([...last, span]) >= width) lines.push([span]);
    else last.push(gap(Math.min(1, last.length)), span);
  }
  return lines;
}

/** The notice and the question. They end just above where this stands, and cover what is there, so that nothing moves. */
export function Notice({ width }: { readonly width: number }): ReactElement {
  const { view, state, look } = useScene();
  const { notice, question } = view;
  const text = [notice?.heading, notice?.text].filter(Boolean).join(': ');
  const lines = [
    ...(text ? paragraphs(text, width - 1, look, look.tone(notice?.tone)).slice(0, TALLEST) : []),
    ...(question ? questionLines(question, state.answer, width - 1, look) : []),
  ];
  return (
    <Box height={0} flexShrink={0}>
      <Box position="absolute" marginTop={-lines.length}>
        <Lines lines={lines.map((line) => fitted([gap(1), ...line], width))} width={width} />
      </Box>
    </Box>
  );
}
