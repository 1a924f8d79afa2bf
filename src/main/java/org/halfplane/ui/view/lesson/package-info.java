/** The Lessons menu and the panel that shows a lesson's steps. */
@NullMarked
package org.halfplane.ui.view.lesson;

import org.jspecify.annotations.NullMarked;
