/** Starting, pausing and restarting fits. */
@NullMarked
package org.halfplane.ui.state.training;

import org.jspecify.annotations.NullMarked;
