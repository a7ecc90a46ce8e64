/** The process that trains: it is sent one course, and answers with the result. */
import { setPriority } from 'node:os';
import { type Course, runCourse } from './index.ts';

setPriority(19);
process.on('disconnect', () => process.exit());
process.on('message', (course: Course) => void runCourse(course).then((result) => process.send?.(result)));
