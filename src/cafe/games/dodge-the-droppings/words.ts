import { type Message, message } from '../../../core/message';

export const WORDS = {
  title: message('dodgeTheDroppings.title'),
  instructions: [
    message('dodgeTheDroppings.instructions.1'),
    message('dodgeTheDroppings.instructions.2'),
    message('dodgeTheDroppings.instructions.3'),
  ],
  touch: message('dodgeTheDroppings.touch'),
  keys: message('dodgeTheDroppings.keys'),
  type: message('dodgeTheDroppings.type'),
  assignment: message('dodgeTheDroppings.assignment'),
  time: message('dodgeTheDroppings.time'),
  due: message('dodgeTheDroppings.due'),
  /** One for each equal part of the assignment, shown as it is finished. */
  chapters: [
    message('dodgeTheDroppings.chapters.1'),
    message('dodgeTheDroppings.chapters.2'),
    message('dodgeTheDroppings.chapters.3'),
    message('dodgeTheDroppings.chapters.4'),
    message('dodgeTheDroppings.chapters.5'),
  ],
  scribbles: [
    message('dodgeTheDroppings.scribbles.1'),
    message('dodgeTheDroppings.scribbles.2'),
    message('dodgeTheDroppings.scribbles.3'),
    message('dodgeTheDroppings.scribbles.4'),
    message('dodgeTheDroppings.scribbles.5'),
    message('dodgeTheDroppings.scribbles.6'),
    message('dodgeTheDroppings.scribbles.7'),
    message('dodgeTheDroppings.scribbles.8'),
  ],
  closeShave: message('dodgeTheDroppings.closeShave'),
  rush: message('dodgeTheDroppings.rush'),
  splat: message('dodgeTheDroppings.splat'),
  late: message('dodgeTheDroppings.late'),
  endings: {
    handedIn: (): Message => message('dodgeTheDroppings.endings.handedIn'),
    hit: (done: Message): Message => message('dodgeTheDroppings.endings.hit', { done }),
    late: (done: Message): Message => message('dodgeTheDroppings.endings.late', { done }),
  },
} as const;
