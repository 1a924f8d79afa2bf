/** Playing a lesson in the window. */
@NullMarked
package org.halfplane.ui.state.lesson;

import org.jspecify.annotations.NullMarked;
