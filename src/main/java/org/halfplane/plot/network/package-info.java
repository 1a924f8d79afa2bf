/** The network diagram. */
@org.jspecify.annotations.NullMarked
package org.halfplane.plot.network;
