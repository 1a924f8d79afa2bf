/** Halfplane: a workbench for networks with one hidden layer. */
@NullMarked
package org.halfplane;

import org.jspecify.annotations.NullMarked;
