/** Vector kernels and their plain twin, work shared among cores, and the optimiser. */
@NullMarked
package org.halfplane.math;

import org.jspecify.annotations.NullMarked;
