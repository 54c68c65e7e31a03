// What the diagnosis worker can be asked.
import { finding } from '../../nodes/diagnosis/finding.ts';
import { countFreedoms, filmFreedom } from '../../nodes/diagnosis/freedoms.ts';
import { Inquiry } from '../../nodes/diagnosis/inquiry.ts';
import { startWarnings } from '../../nodes/diagnosis/warnings.ts';
import { findBreak, whyBroke } from '../../nodes/diagnosis/why-broke.ts';
import { whyStill } from '../../nodes/diagnosis/why-still.ts';
import type { Recording } from '../../nodes/recording/recording.ts';
import type { Taken } from './moment-question.ts';

const copyOf = ({ rig, moment }: Taken) => new Inquiry(rig, moment).simulation;

export const JOBS = {
  warnings: startWarnings,
  count: (taken: Taken) => countFreedoms(copyOf(taken)),
  film: (taken: Taken, body: string, motion: number) => filmFreedom(copyOf(taken), body, motion),
  still: ({ rig, moment }: Taken, node: string, paused: boolean) => whyStill(rig, moment, node, paused),
  broke({ rig, moment, broke }: Taken & { broke?: Taken }, node: string, recording: Recording | undefined) {
    const found = broke ?? findBreak({ ...rig, recording }, node, moment.time);
    return found ? whyBroke(found, node) : [finding('whole', 'With the rig as it is now, it has not broken so far.')];
  },
};

export type Jobs = typeof JOBS;
