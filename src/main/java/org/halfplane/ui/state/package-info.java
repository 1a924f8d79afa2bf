/** View models: JavaFX properties, and no nodes. */
@NullMarked
package org.halfplane.ui.state;

import org.jspecify.annotations.NullMarked;
