/** The network, its functions, and the fast pass forward and backward. */
@org.jspecify.annotations.NullMarked
package org.halfplane.net;
