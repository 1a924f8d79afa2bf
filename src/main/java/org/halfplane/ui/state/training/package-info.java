/** Starting, pausing and restarting fits. */
@org.jspecify.annotations.NullMarked
package org.halfplane.ui.state.training;
