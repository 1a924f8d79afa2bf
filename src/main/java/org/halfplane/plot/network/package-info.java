/** The network diagram. */
@NullMarked
package org.halfplane.plot.network;

import org.jspecify.annotations.NullMarked;
