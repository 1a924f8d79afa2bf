/** Background jobs, and how their results reach the JavaFX thread. */
@NullMarked
package org.halfplane.ui.state.jobs;

import org.jspecify.annotations.NullMarked;
