/** Lessons: steps, read from data files, that set up a workspace, ask for one action and know when it is done. */
@NullMarked
package org.halfplane.lesson;

import org.jspecify.annotations.NullMarked;
