/** Background jobs, and how their results reach the JavaFX thread. */
@org.jspecify.annotations.NullMarked
package org.halfplane.ui.state.jobs;
