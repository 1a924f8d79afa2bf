/** View models: JavaFX properties, and no nodes. */
@org.jspecify.annotations.NullMarked
package org.halfplane.ui.state;
