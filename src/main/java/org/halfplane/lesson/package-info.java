/** Lessons: steps, read from data files, that set up a workspace, ask for one action and know when it is done. */
@org.jspecify.annotations.NullMarked
package org.halfplane.lesson;
