// The words for a motor that is too weak. They call its cap what its card does.
import { effortText, withMargin } from '../finding.ts';
import type { Inquiry } from '../inquiry.ts';
import { mendOf, type Mend } from '../mend.ts';

const capName = (angular: boolean): string => (angular ? 'max torque' : 'max force');

export const shortfall = (need: number, cap: number, angular: boolean): string =>
  `the load needs ${effortText(need, angular)}, and its ${capName(angular)} is ${effortText(cap, angular)}.`;

/** An `opening`, such as "Restart with", tells the mend from another that also raises the cap. */
export function strengthen(inquiry: Inquiry, motor: string, need: number, angular: boolean, opening?: string): Mend[] {
  const raised = withMargin(need);
  const words = opening ? `${opening} ${capName(angular)}` : `Raise ${capName(angular)} to`;
  return mendOf(`${words} ${effortText(raised, angular)}`, inquiry.set(motor, 'maxForce', raised));
}
