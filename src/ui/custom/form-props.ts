import type { CustomSetup } from '../../match/custom-setup';

export interface FormProps {
  readonly setup: CustomSetup;
  readonly onChange: (setup: CustomSetup) => void;
}
