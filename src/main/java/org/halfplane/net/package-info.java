/** The network, its functions, and the fast pass forward and backward. */
@NullMarked
package org.halfplane.net;

import org.jspecify.annotations.NullMarked;
