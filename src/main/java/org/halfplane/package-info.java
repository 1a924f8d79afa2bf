/** Halfplane: a workbench for networks with one hidden layer. */
@org.jspecify.annotations.NullMarked
package org.halfplane;
