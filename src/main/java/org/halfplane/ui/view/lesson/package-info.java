/** The Lessons menu and the panel that shows a lesson's steps. */
@org.jspecify.annotations.NullMarked
package org.halfplane.ui.view.lesson;
