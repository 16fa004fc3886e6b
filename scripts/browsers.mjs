/** The oldest browsers that Tilt Lab supports. The build targets them, and a test holds its output to them. */
export const OLDEST = { safari: 16.4, chrome: 111, firefox: 115 };
