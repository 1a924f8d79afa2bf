/** Vector kernels and their plain twin, work shared among cores, and the optimiser. */
@org.jspecify.annotations.NullMarked
package org.halfplane.math;
