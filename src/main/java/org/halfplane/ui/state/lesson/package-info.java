/** Playing a lesson in the window. */
@org.jspecify.annotations.NullMarked
package org.halfplane.ui.state.lesson;
