/** The process that trains: it is sent one course, and answers with the result. */
import { constants, setPriority } from 'node:os';
import { type Course, runCourse } from './index.ts';

setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
process.on('disconnect', () => process.exit());
process.on('message', (course: Course) => void runCourse(course).then((result) => process.send?.(result)));
