/** The figures that show how good a model is, and what it relies on. */
@org.jspecify.annotations.NullMarked
package org.halfplane.plot.diagnostic;
